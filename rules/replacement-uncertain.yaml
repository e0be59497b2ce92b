id: replacement-uncertain
severity: predicted
subject: obstacle
explains: [replacement-uncertain]
when: >-
  !obstacle.lacksData
message: PodDisruptionBudget {{ budget.id }} waits for a replacement that may not become Ready
why: That depends on {{ obstacle.reason }}
groupTitle: PodDisruptionBudgets wait for replacements that may not become Ready
explanation: >-
  A PodDisruptionBudget waits for a replacement, and no snapshot shows whether that will run. Waive
  the finding if you know that it will.
fixes:
  - advice: If you know that the replacement will run, waive this finding.
  - action: wait-for-pod
  - action: lower-parallelism
  - action: loosen-budget
