id: counts-disagree
severity: predicted
subject: obstacle
explains: [counts-disagree]
settledBy: [waiver]
when: "true"
message: >-
  {{ workload.id }} seems to have scaled or rolled while the cluster was read: {{ budget.unseenPods > 0 ?
  'the snapshot lacks ' + string(budget.unseenPods) + ' of its pods' : 'it no longer wants ' +
  string(budget.surplusPods) + ' of its pods' }}, and it depends on that whether budget {{ budget.name }}
  allows an eviction
explanation: >-
  Pods, workloads and budgets are listed one after another, so their counts can disagree. A count
  alone is no reason to change a budget.
fixes:
  - advice: >-
      Read the cluster again once {{ workload.name }} has settled. If pods are still missing, `kubectl
      describe` on it shows why.
