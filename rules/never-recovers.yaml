id: never-recovers
severity: warning
subject: effect
causedBy: [failurePolicy, hard, nodeSelector, affinity, resources]
when: effect.kind == 'never-recovers'
message: >-
  A replacement for {{ workload.id }} {{ effect.certain ? 'still cannot' : 'may still be unable
  to' }} run after the upgrade ({{ effect.reason }})
explanation: >-
  An evicted pod's replacement cannot run even when every node is back. The workload lacks replicas
  until somebody steps in.
