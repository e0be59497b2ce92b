id: never-down-may-go-down
severity: risk
subject: effect
when: effect.kind == 'forbidden-outage' && !effect.certain
message: >-
  {{ workload.id }} is declared neverDown, but may lose {{ workload.replicas > 1 ? 'all ' +
  string(workload.replicas) + ' replicas at once' : 'its only pod' }}
explanation: >-
  The upgrade leaves a workload with neverDown without a Ready pod, in some simulated runs. An
  earlier drain may move its replicas together.
fixes:
  - action: lower-parallelism
  - action: scale-up
  - action: add-budget
  - action: wait-between-nodes
  - advice: >-
      Give it two or more replicas, capacity for them on different nodes, and a PDB that keeps one.
