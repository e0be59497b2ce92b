id: replacement-not-read
severity: predicted
subject: obstacle
explains: [replacement-uncertain]
when: obstacle.lacksData
message: PodDisruptionBudget {{ budget.id }} waits for a replacement that may not become Ready
why: That depends on {{ obstacle.reason }}
groupTitle: PodDisruptionBudgets wait for replacements whose owners or volumes were not read
explanation: A PodDisruptionBudget waits for a replacement whose controller or volume was not read.
fixes:
  - advice: >-
      Check again with owners and volumes: `drain-preflight snapshot` saves all that a check
      needs.
