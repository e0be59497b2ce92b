id: budget-never-allows
severity: blocker
subject: budget
explains: [budget-too-strict]
causedBy: [minAvailable, maxUnavailable, replicas, minReplicas, maxReplicas, selector]
when: >-
  budget.readyPodsToEvict > 0 && !drain.disableEviction && !drain.hasFallback && budget.computable
  && !budget.opensOnCordon && budget.expectedPods > 0 && budget.desiredHealthy >=
  budget.mostHealthy
message: PodDisruptionBudget {{ budget.id }} never allows an eviction
why: >-
  With {{ budget.maxUnavailable != '' ? 'maxUnavailable ' + budget.maxUnavailable : 'minAvailable '
  + budget.minAvailable }}{{ budget.minAvailable.endsWith('%') ? ', rounded up,' : '' }} it needs
  {{ count(budget.desiredHealthy, 'healthy pod') }}, and {{ budget.mostHealthy == workload.replicas
  ? workload.kind + ' ' + workload.name + ' has only ' + count(workload.replicas, 'replica') : 'it
  covers only ' + string(budget.mostHealthy) + ', from ' + workload.kind + ' ' + workload.name +
  (budget.mostHealthy > workload.replicas ? ' and others' : '') }}{{ workload.autoscaler == '' ? ''
  : ', set by HorizontalPodAutoscaler ' + workload.autoscaler }}
explanation: >-
  A PodDisruptionBudget that needs every pod that it covers refuses all evictions, however healthy
  the pods are. The usual causes are one replica under minAvailable 1, maxUnavailable 0, and a
  percentage that rounds up.
fixes:
  - action: scale-up
  - action: loosen-budget
examples:
  - matches: true
    facts: {budget.readyPodsToEvict: 1, budget.computable: true, budget.expectedPods: 1, budget.desiredHealthy: 1, budget.mostHealthy: 1}
  - matches: false
    facts: {budget.readyPodsToEvict: 1, budget.computable: true, budget.expectedPods: 1, budget.desiredHealthy: 1, budget.mostHealthy: 2}
