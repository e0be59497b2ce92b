id: node-not-ready
severity: blocker
subject: node
when: cluster.targetMinor > 0 && !node.ready
message: >-
  {{ node.name }} is not Ready, so it cannot be upgraded
explanation: Upgrade tools wait for each node to be Ready, and stop when one is not.
fixes:
  - advice: Repair {{ node.name }}, or remove it from the cluster and the inventory.
examples:
  - matches: true
    facts: {cluster.targetMinor: 35}
  - matches: false
    facts: {cluster.targetMinor: 35, node.ready: true}
