id: killed-at-timeout
severity: warning
subject: obstacle
inImpactTable: true
when: drain.forcesAtTimeout
message: >-
  After {{ duration(drain.timeoutSeconds) }}, {{ drain.profile }} continues anyway, and {{
  obstacle.certain ? 'kills' : 'may kill' }} the pods of {{ workload.id }} that are left on the
  node
explanation: >-
  Some tools do not stop when a drain times out. They remove the node with its pods, regardless of
  PodDisruptionBudgets and grace periods.
