id: left-pending
severity: warning
subject: effect
when: effect.kind == 'left-pending'
message: >-
  A replacement for {{ workload.id }} {{ effect.certain ? 'cannot' : 'may be unable to' }} run
  while the node is out ({{ effect.reason }})
explanation: >-
  An evicted pod's replacement has nowhere to run until the node comes back. The workload runs
  short for as long as the node's upgrade takes.
