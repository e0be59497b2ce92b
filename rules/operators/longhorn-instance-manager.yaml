id: longhorn-instance-manager
severity: predicted
subject: budget
explains:
  - budget-too-strict
  - budget-sync-fails
  - peer-unhealthy
  - replacement-uncertain
  - replacement-unschedulable
opensOnCordon: true
when: budget.name.startsWith('instance-manager-') && 'longhorn.io/component' in budget.selector
message: >-
  Longhorn holds {{ budget.id }} until its node is cordoned: it depends on whether each volume
  there has a healthy replica elsewhere
explanation: >-
  Longhorn removes an instance manager's budget once the node's volumes are safe. Under the
  default node-drain-policy it never does while the node holds a volume's last healthy replica.
fixes:
  - advice: >-
      Check that every Longhorn volume has a healthy replica on another node, then waive this
      finding.
examples:
  - matches: true
    facts: {budget.name: instance-manager-1f, budget.selector: {longhorn.io/component: instance-manager}}
  - matches: false
    facts: {budget.name: csi-attacher, budget.selector: {longhorn.io/component: instance-manager}}
