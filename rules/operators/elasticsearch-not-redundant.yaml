id: elasticsearch-not-redundant
severity: predicted
subject: budget
explains: [budget-too-strict]
when: budget.ownerKind == 'Elasticsearch'
message: >-
  Budget {{ budget.id }} allows no eviction: ECK does that while Elasticsearch is not green, or
  has a single master, data or ingest node
explanation: >-
  ECK sets its budget from the health and the shape of the Elasticsearch cluster, and reverts
  changes to it.
fixes:
  - advice: >-
      Get the cluster green, add nodes, or override spec.podDisruptionBudget in the Elasticsearch
      resource.
examples:
  - matches: true
    facts: {budget.ownerKind: Elasticsearch}
  - matches: false
    facts: {budget.ownerKind: ""}
