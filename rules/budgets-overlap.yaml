id: budgets-overlap
severity: predicted
subject: obstacle
explains: [budget-overlap]
causedBy: [selector, labels]
when: "true"
message: >-
  {{ workload.id }} is covered by {{ count(pod.budgetCount, 'PodDisruptionBudget') }}
why: The eviction API refuses a pod that has more than one PDB. Its PDBs are {{ pod.budgets }}
explanation: >-
  A pod under more than one PodDisruptionBudget cannot be evicted. It makes no difference how much
  each of them allows, and kubectl does not retry.
fixes:
  - action: narrow-budget
  - action: delete-budget
  - advice: >-
      {{ obstacle.byChance ? 'Make sure that the labels in the template of ' + workload.name + '
      match only one of these PDBs.' : '' }}
