id: operator-away
severity: predicted
subject: obstacle
explains: [operator-away]
settledBy: [waiver]
when: "true"
message: >-
  PodDisruptionBudget {{ budget.id }} allows an eviction only while {{ obstacle.culpritWorkload }}
  runs
why: >-
  The upgrade leaves that operator without a Ready pod. The drain depends on whether it acts before
  {{ obstacle.culprit }} is evicted
explanation: >-
  An operator and its plugins are evicted like any other pod. If one cannot run elsewhere, a
  PodDisruptionBudget that has not been opened by then keeps blocking evictions.
fixes:
  - action: lower-parallelism
  - advice: Make sure that {{ obstacle.culpritWorkload }} can run on another node, and check again.
