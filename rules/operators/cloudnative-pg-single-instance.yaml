id: cloudnative-pg-single-instance
severity: predicted
subject: budget
explains: [budget-too-strict]
when: >-
  'cnpg.io/cluster' in budget.selector && budget.name.endsWith('-primary') && workload.replicas <=
  1
message: >-
  CloudNativePG cluster {{ workload.id }} has one instance, so budget {{ budget.name }} never lets
  it go
explanation: >-
  A CloudNativePG cluster of one instance has nothing to switch over to. The operator reverts any
  change to the budget itself.
fixes:
  - advice: >-
      Raise spec.instances of Cluster {{ workload.id }} to 2, or set spec.enablePDB to false and
      accept the downtime.
examples:
  - matches: true
    facts: {budget.name: db-primary, budget.selector: {cnpg.io/cluster: db}, workload.replicas: 1}
  - matches: false
    facts: {budget.name: db-primary, budget.selector: {cnpg.io/cluster: db}, workload.replicas: 2}
