id: budget-holds-new-pod
severity: predicted
subject: obstacle
explains: [budget-too-strict]
when: budget.currentHealthy == 0 && !budget.opensOnCordon
message: >-
  PodDisruptionBudget {{ budget.id }} would not allow the eviction of a new pod of {{ workload.name
  }}
why: Such a pod may start on {{ node.name }} before that node is drained
explanation: >-
  The PodDisruptionBudget has no healthy pod now. It needs every pod that it covers, so one that
  starts before its node is drained cannot leave.
fixes:
  - action: loosen-budget
