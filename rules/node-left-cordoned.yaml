id: node-left-cordoned
severity: risk
subject: node
settledBy: [waiver]
when: cluster.targetMinor > 0 && node.cordoned && !drain.resumes
message: >-
  {{ node.name }} is already cordoned
why: An earlier upgrade or other maintenance may have stopped there
explanation: >-
  A cordoned node often marks unfinished maintenance. Some tools skip its drain, and others
  uncordon it.
fixes:
  - action: uncordon-node
examples:
  - matches: true
    facts: {cluster.targetMinor: 35, node.cordoned: true}
  - matches: false
    facts: {cluster.targetMinor: 0, node.cordoned: true}
