id: cloudnative-pg-switchover
severity: predicted
subject: budget
explains:
  - budget-too-strict
  - budget-sync-fails
  - peer-unhealthy
  - replacement-uncertain
  - replacement-unschedulable
opensOnCordon: true
when: >-
  'cnpg.io/cluster' in budget.selector && budget.name.endsWith('-primary') && workload.replicas >
  1
message: >-
  CloudNativePG holds the primary of {{ workload.id }} until it has switched over: it depends on a
  healthy replica on another node
explanation: >-
  CloudNativePG switches the primary away from a cordoned node, which frees its budget. It does so
  only while the other instances are ready.
fixes:
  - advice: Check that all instances are ready and on different nodes, then waive this finding.
examples:
  - matches: true
    facts: {budget.name: db-primary, budget.selector: {cnpg.io/cluster: db}, workload.replicas: 3}
  - matches: false
    facts: {budget.name: db-primary, budget.selector: {cnpg.io/cluster: db}, workload.replicas: 1}
