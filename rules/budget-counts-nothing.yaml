id: budget-counts-nothing
severity: predicted
subject: budget
explains: [budget-too-strict]
when: budget.expectedPods == 0
message: >-
  Budget {{ budget.id }} never allows an eviction: {{ budget.minAvailable + budget.maxUnavailable
  == '' ? 'it sets neither minAvailable nor maxUnavailable' : 'none of its pods has a controller
  whose replicas it could count' }}
explanation: >-
  A budget that expects no pods allows no evictions. That is so when it sets no limit, and when
  maxUnavailable or a percentage covers only pods without a controller.
fixes:
  - action: loosen-budget
