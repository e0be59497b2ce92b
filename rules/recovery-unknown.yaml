id: recovery-unknown
severity: warning
subject: effect
when: effect.kind == 'recovery-unknown'
message: >-
  Whether {{ workload.id }} gets its pods back depends on {{ effect.reason }}
explanation: >-
  No PodDisruptionBudget waits for these pods, so every drain succeeds. The snapshot does not show
  whether their replacements can run.
