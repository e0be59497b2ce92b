id: node-left-cordoned
severity: risk
subject: node
settledBy: [waiver]
when: cluster.targetMinor > 0 && node.cordoned && !drain.resumes
message: >-
  {{ node.name }} is already cordoned: it depends on why, and an earlier upgrade may have stopped
  there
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
