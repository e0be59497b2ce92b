id: no-room-elsewhere
severity: predicted
subject: obstacle
explains: [no-room-elsewhere]
causedBy: [resources, replicas]
when: "true"
message: >-
  {{ drain.profile }} {{ obstacle.certain ? 'skips' : 'may skip' }} a node, because a pod of {{
  workload.id }} fits on no other
why: That includes new nodes. {{ obstacle.reason }}
explanation: >-
  Karpenter starts on a node only once all its pods would fit elsewhere, with or without a
  PodDisruptionBudget. New nodes must keep to their NodePool's requirements and limits.
fixes:
  - action: lower-parallelism
  - advice: >-
      {{ obstacle.groupAtLimit ? 'Raise the limits of the NodePool' : 'Make sure that a NodePool
      can make nodes that suit ' + workload.name + ', or move it by its own procedure' }}, and
      check again.
