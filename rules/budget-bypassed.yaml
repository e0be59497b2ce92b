id: budget-bypassed
severity: warning
subject: budget
when: drain.disableEviction && budget.readyPodsToEvict > 0
message: >-
  --disable-eviction deletes the pods of {{ workload.id }} and ignores PodDisruptionBudget {{
  budget.name }}
explanation: >-
  Plain deletes ignore PodDisruptionBudgets. More pods may go down at once than their owners
  allowed.
