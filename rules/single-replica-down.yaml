id: single-replica-down
severity: warning
subject: effect
inImpactTable: true
causedBy: [replicas]
when: >-
  effect.kind == 'outage' && workload.replicas == 1 && !(workload.kind in ['Job',
  'VirtualMachineInstance'])
message: >-
  {{ workload.id }} has 1 replica, and is down until its replacement is Ready
explanation: A workload with one replica is down while that pod moves.
