id: preempted
severity: warning
subject: effect
inImpactTable: true
causedBy: [priorityClassName]
when: effect.kind == 'preempted'
message: >-
  {{ workload.id }} {{ effect.certain ? 'is' : 'may be' }} preempted to make room for {{
  effect.reason }}
explanation: >-
  A replacement of higher priority takes the place of other pods. Preemption breaks their
  PodDisruptionBudget if it must.
