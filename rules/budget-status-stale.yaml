id: budget-status-stale
severity: predicted
subject: obstacle
explains: [budget-stale]
settledBy: [waiver]
when: "true"
message: The status of PodDisruptionBudget {{ budget.id }} is out of date
why: The drain depends on whether the disruption controller catches up
groupTitle: PodDisruptionBudgets have a status that is out of date
explanation: >-
  The eviction API goes by a PodDisruptionBudget's stored status, and this one does not fit its
  spec or its pods. That mostly passes within seconds. But a pod under several PDBs updates only
  one of them, and the others may stay behind for hours. Any write to a PDB has it counted again.
  If that does not help, the controller manager is not working.
fixes:
  - action: wait-for-budget
  - action: loosen-budget
