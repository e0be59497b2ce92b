id: knative-few-replicas
severity: predicted
subject: budget
explains: [budget-too-strict]
when: budget.namespace.startsWith('knative-') && budget.minAvailable == '80%'
message: PodDisruptionBudget {{ budget.id }} never allows an eviction
why: >-
  Knative's minAvailable of 80% rounds up to every pod below five replicas, and {{ workload.name }}
  has {{ workload.replicas }}
explanation: >-
  Knative ships PodDisruptionBudgets of minAvailable 80%, which allow nothing below five replicas.
fixes:
  - action: scale-up
  - advice: >-
      For a permanent fix, set spec.podDisruptionBudgets in the KnativeServing or KnativeEventing
      resource.
  - action: loosen-budget
examples:
  - matches: true
    facts: {budget.namespace: knative-serving, budget.minAvailable: "80%"}
  - matches: false
    facts: {budget.namespace: knative-serving, budget.minAvailable: "1"}
