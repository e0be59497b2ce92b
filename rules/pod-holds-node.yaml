id: pod-holds-node
severity: predicted
subject: obstacle
explains: [pod-holds-node]
settledBy: [waiver]
when: "true"
message: >-
  {{ drain.profile }} waits while a pod of {{ workload.id }} is on the node, since that has {{
  workload.holdsNodeBy }}: {{ obstacle.certain ? 'such a pod never ends' : drain.profile == 'cluster-api' ?
  'it depends on when that has ended and been deleted' : 'it depends on when that ends' }}
explanation: >-
  Some tools wait for marked pods, and do not evict them. Karpenter has do-not-disrupt, kured its
  --blocking-pod-selector, and Cluster API the label value wait-completed.
fixes:
  - advice: >-
      Let {{ workload.name }} finish or scale it down for the upgrade. If it may be interrupted,
      take the mark off its pods.
