id: all-replicas-down
severity: warning
subject: effect
inImpactTable: true
causedBy: [replicas, affinity, topologySpreadConstraints]
when: effect.kind == 'outage' && workload.replicas > 1 && workload.kind != 'Job'
message: >-
  {{ workload.id }} {{ effect.certain ? 'loses' : 'may lose' }} all {{ workload.replicas }}
  replicas at once{{ effect.byOverlap ? ', because the next drain starts before a replacement is
  Ready' : '' }}
explanation: >-
  Every Ready replica of a workload is evicted before a replacement is Ready. They share a node or
  a batch, an earlier drain moves them together, or its replacements are still starting.
fixes:
  - action: wait-between-nodes
  - advice: Add a PodDisruptionBudget with maxUnavailable 1, which would keep the other replicas up.
