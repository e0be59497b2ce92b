id: never-down-unguarded
severity: warning
subject: workload
when: >-
  workload.neverDown && !workload.guarded && workload.replicas > 1 &&
  workload.podsToEvict >= workload.replicas
message: >-
  {{ workload.id }} is declared neverDown, but has no PodDisruptionBudget
why: It stays up only if each replacement is Ready before the next drain starts
explanation: >-
  Without a PodDisruptionBudget, nothing makes a real upgrade wait for the workload's replacements.
fixes:
  - action: add-budget
