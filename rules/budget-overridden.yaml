id: budget-overridden
severity: warning
subject: effect
inImpactTable: true
when: effect.kind == 'budget-overridden' && !drain.disableEviction
message: >-
  Evicting {{ workload.id }} {{ effect.certain ? 'fails' : 'may fail' }} in every attempt, and {{
  drain.profile }} then deletes its pods regardless of their PodDisruptionBudget
explanation: >-
  When its time is up, the upgrade tool deletes the pods that are left, as kubespray's fallback and
  Karpenter's terminationGracePeriod do. The drain succeeds, late, and more pods go down than the
  PodDisruptionBudget allows.
