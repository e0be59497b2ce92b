id: left-pending
severity: warning
subject: effect
causedBy: [nodeSelector, affinity, topologySpreadConstraints, tolerations, hostPort, resources,
  replicas]
when: effect.kind == 'left-pending'
message: >-
  {{ workload.id }} {{ effect.fewestReady > 0 ? 'stays up, but ' : '' }}{{ effect.certain ? 'has' :
  'may have' }} {{ effect.fewestReady > 0 ? 'fewer replicas' : 'a pod Pending' }} until a drained
  node is back
why: >-
  A replacement cannot run elsewhere ({{ effect.reason }})
explanation: >-
  An evicted pod's replacement has nowhere to run until the node comes back. The workload has fewer
  replicas for as long as the node's upgrade takes.
