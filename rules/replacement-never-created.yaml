id: replacement-never-created
severity: predicted
subject: obstacle
explains: [replacement-not-created]
when: "true"
message: >-
  PodDisruptionBudget {{ budget.id }} never recovers from the eviction of {{ obstacle.culprit }}
why: That pod {{ obstacle.reason }}
explanation: >-
  A PodDisruptionBudget never recovers from the eviction of a pod that nothing replaces. Each node
  may pass by itself, while the upgrade does not.
fixes:
  - action: loosen-budget
