id: stuck-terminating
severity: predicted
subject: obstacle
explains: [stuck-terminating]
settledBy: [waiver]
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} {{ pod.terminating ? 'is still terminating ' +
  duration(pod.overdueSeconds) + ' after its grace period' : 'cannot be evicted while its
  namespace is being deleted' }}{{ obstacle.certain ? '' : ': it depends on whether it goes by
  itself' }}
explanation: >-
  kubectl waits for a pod that should have gone already. The usual cause is a volume that will not
  unmount.
fixes:
  - action: skip-wait
  - action: raise-timeout
