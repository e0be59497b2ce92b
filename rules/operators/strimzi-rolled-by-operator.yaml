id: strimzi-rolled-by-operator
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
  'strimzi.io/cluster' in budget.selector && 'strimzi-drain-cleaner.strimzi.io' in
  cluster.webhooks
message: >-
  Strimzi rolls the pods under {{ budget.id }} itself: it depends on whether it finishes before
  the drain gives up
explanation: >-
  Strimzi's Drain Cleaner has the operator move the pods one by one, while the budget refuses
  their eviction.
fixes:
  - advice: Allow a long timeout, then waive this finding.
examples:
  - matches: true
    facts: {budget.selector: {strimzi.io/cluster: kafka}, cluster.webhooks: [strimzi-drain-cleaner.strimzi.io]}
  - matches: false
    facts: {budget.selector: {strimzi.io/cluster: kafka}, cluster.webhooks: []}
