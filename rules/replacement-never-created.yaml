id: replacement-never-created
severity: predicted
subject: obstacle
explains: [replacement-not-created]
when: "true"
message: >-
  Budget {{ budget.id }} counts on pod {{ obstacle.culprit }}, which the roll evicts and which {{
  obstacle.reason }}
explanation: >-
  A budget never recovers from the eviction of a pod that nothing replaces. Each node may pass by
  itself, while the roll does not.
fixes:
  - action: loosen-budget
