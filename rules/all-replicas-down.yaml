id: all-replicas-down
severity: warning
subject: effect
when: effect.kind == 'outage' && workload.replicas > 1 && workload.kind != 'Job'
message: >-
  {{ workload.id }} {{ effect.certain ? 'loses' : 'may lose' }} all {{ workload.replicas }}
  replicas at once
explanation: >-
  Every Ready replica of a workload is evicted before a replacement is Ready. They share a node or
  a batch, or an earlier drain moves them together.
fixes:
  - advice: A PodDisruptionBudget with maxUnavailable 1 would keep the others up.
