id: never-down-goes-down
severity: blocker
subject: effect
when: effect.kind == 'forbidden-outage' && effect.certain
message: >-
  {{ workload.id }} is declared neverDown, but loses {{ workload.replicas > 1 ? 'all ' +
  string(workload.replicas) + ' replicas at once' : 'its only pod' }}
explanation: >-
  The upgrade leaves a workload with neverDown without a Ready pod, in every simulated run.
fixes:
  - action: lower-parallelism
  - action: scale-up
  - action: add-budget
  - action: wait-between-nodes
  - advice: >-
      Give it two or more replicas, capacity for them on different nodes, and a PDB that keeps one.
