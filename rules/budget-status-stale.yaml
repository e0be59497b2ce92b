id: budget-status-stale
severity: predicted
subject: obstacle
explains: [budget-stale]
settledBy: [waiver]
when: "true"
message: >-
  The status of budget {{ budget.id }} is out of date, so it depends on whether the disruption
  controller catches up
explanation: >-
  The eviction API goes by a budget's stored status, and this one does not fit its spec or its
  pods. That passes within seconds after a change. If it lasts, the controller manager is not
  working.
fixes:
  - action: wait-for-budget
  - action: loosen-budget
