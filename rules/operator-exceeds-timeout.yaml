id: operator-exceeds-timeout
severity: predicted
subject: obstacle
explains: [slow-waves]
settledBy: [stopsWithin]
when: budget.opensOnCordon
message: >-
  A pod of {{ workload.name }} {{ obstacle.certain ? 'needs' : 'may need' }} {{
  rounded(obstacle.seconds) }} to leave, and the timeout is {{ duration(drain.timeoutSeconds) }}
why: PodDisruptionBudget {{ budget.id }} blocks its eviction until its operator has acted
groupTitle: workloads wait for their operators for longer than the drain timeout
explanation: >-
  An operator takes time to open its PodDisruptionBudget, and only then does the pod begin to stop.
  Its rule says how long it is assumed to need.
fixes:
  - action: raise-timeout
