id: counts-disagree
severity: predicted
subject: obstacle
explains: [counts-disagree]
settledBy: [waiver]
when: "true"
message: >-
  {{ workload.id }} seems to have scaled or rolled out while the cluster was read
why: >-
  {{ budget.unseenPods > 0 ? 'The snapshot lacks ' + string(budget.unseenPods) + ' of its pods' :
  'It no longer wants ' + string(budget.surplusPods) + ' of its pods' }}. Whether
  PodDisruptionBudget {{ budget.name }} allows an eviction depends on that
explanation: >-
  Pods, workloads and PodDisruptionBudgets are listed one after another, so their counts can
  disagree. A count alone is no reason to change a PDB.
fixes:
  - advice: >-
      Read the cluster again once {{ workload.name }} has settled. If pods are still missing, `kubectl
      describe` on it shows why.
