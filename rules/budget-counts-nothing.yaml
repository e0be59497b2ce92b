id: budget-counts-nothing
severity: predicted
subject: budget
explains: [budget-too-strict]
causedBy: [maxUnavailable, minAvailable, selector]
when: budget.expectedPods == 0
message: PodDisruptionBudget {{ budget.id }} never allows an eviction
why: >-
  {{ budget.minAvailable + budget.maxUnavailable == '' ? 'It sets neither minAvailable nor
  maxUnavailable' : 'None of its pods has a controller whose replicas it could count' }}
explanation: >-
  A PodDisruptionBudget that expects no pods allows no evictions. That is so when it sets no limit,
  and when maxUnavailable or a percentage covers only pods without a controller.
fixes:
  - action: loosen-budget
