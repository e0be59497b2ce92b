id: unhealthy-pod-held
severity: predicted
subject: obstacle
explains: [unhealthy-pod-held]
causedBy: [unhealthyPodEvictionPolicy, minAvailable, maxUnavailable]
when: "true"
message: PodDisruptionBudget {{ budget.id }} does not allow the eviction of a pod that is not Ready
why: >-
  Pod {{ pod.name }} {{ obstacle.reason }}{{ obstacle.moved ? '' : '. With ' +
  string(budget.currentHealthy) + ' of ' + count(budget.pods, 'pod') + ' healthy, the PDB refuses to
  evict even such a pod' }}
explanation: >-
  By default, a PodDisruptionBudget that is not met protects even its unhealthy pods. So does one
  that wants no healthy pod at all. Raising maxUnavailable does not free them while none is
  healthy.
fixes:
  - advice: >-
      {{ obstacle.moved ? 'Make sure that a new pod of ' + workload.name + ' can start' : 'Get ' +
      pod.name + ' Ready' }}, and check again.
  - action: wait-for-pod
  - action: allow-unhealthy
