id: quorum-lost
severity: warning
subject: effect
inImpactTable: true
when: effect.kind == 'quorum-lost'
message: >-
  {{ workload.kind }} {{ workload.id }} {{ effect.certain ? 'is' : 'may be' }} left without a
  majority of its {{ workload.replicas }} members{{ effect.byOverlap ? ', because the next drain
  starts before a replacement is Ready' : '' }}
why: If they vote, it loses its quorum
explanation: >-
  Half or more of a StatefulSet of at least three are down at once, or of an operator's data store.
  They share a node or a batch, one is down already, or one is still starting after an earlier drain.
fixes:
  - action: wait-between-nodes
  - advice: Add a PodDisruptionBudget with maxUnavailable 1, which would keep the majority up.
