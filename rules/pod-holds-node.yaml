id: pod-holds-node
severity: predicted
subject: obstacle
explains: [pod-holds-node]
settledBy: [waiver]
when: "true"
message: >-
  {{ drain.profile }} waits for as long as a pod of {{ workload.id }} is on the node
why: >-
  The pod has {{ workload.holdsNodeBy }}. {{ obstacle.certain ? 'Such a pod never ends by itself' :
  drain.tool == 'cluster-api' ? 'The drain depends on when it has ended and been deleted' : 'The
  drain depends on when it ends' }}
explanation: >-
  Some tools wait for marked pods, and do not evict them. Karpenter has do-not-disrupt, kured its
  --blocking-pod-selector, and Cluster API the label value wait-completed.
fixes:
  - advice: >-
      Let {{ workload.name }} finish or scale it down for the upgrade. If it may be interrupted,
      remove that annotation or label from its pods.
