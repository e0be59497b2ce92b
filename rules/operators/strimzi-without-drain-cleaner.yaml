id: strimzi-without-drain-cleaner
severity: predicted
subject: budget
explains: [budget-too-strict]
when: >-
  'strimzi.io/cluster' in budget.selector && !('strimzi-drain-cleaner.strimzi.io' in
  cluster.webhooks)
message: >-
  Budget {{ budget.id }} allows no eviction, and Strimzi's Drain Cleaner is not there to move its
  pods
explanation: >-
  A Strimzi budget that allows nothing is meant for use with the Drain Cleaner. Without it the
  pods never move.
fixes:
  - advice: >-
      Install the Drain Cleaner, or set template.podDisruptionBudget.maxUnavailable to 1 in the
      Kafka resource.
examples:
  - matches: true
    facts: {budget.selector: {strimzi.io/cluster: kafka}}
  - matches: false
    facts: {budget.selector: {strimzi.io/cluster: kafka}, cluster.webhooks: [strimzi-drain-cleaner.strimzi.io]}
