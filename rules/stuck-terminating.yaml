id: stuck-terminating
severity: predicted
subject: obstacle
explains: [stuck-terminating]
settledBy: [waiver]
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} {{ pod.terminating ? 'is still Terminating ' +
  rounded(pod.overdueSeconds) + ' after its grace period ended' : 'cannot be evicted while its
  namespace is being deleted' }}
why: >-
  {{ obstacle.certain ? '' : 'The drain depends on whether it terminates by itself' }}
groupTitle: pods are stuck Terminating
explanation: >-
  kubectl waits for a pod that should have terminated already. The usual cause is a volume that
  will not unmount.
fixes:
  - action: skip-wait
  - action: raise-timeout
