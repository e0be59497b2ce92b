id: hold-overridden
severity: warning
subject: effect
inImpactTable: true
when: effect.kind == 'hold-overridden'
message: >-
  {{ drain.profile }} waits up to {{ duration(drain.attemptSeconds) }} for the pods of {{
  workload.id }}, which have {{ workload.holdsNodeBy }}, and then deletes them
explanation: >-
  With a terminationGracePeriod, Karpenter replaces a node regardless of its pods. A pod that is
  not to be disrupted only gets until that period is over.
