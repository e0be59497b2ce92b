id: budget-overridden
severity: warning
subject: effect
when: effect.kind == 'budget-overridden'
message: >-
  Evicting {{ workload.id }} {{ effect.certain ? 'fails' : 'may fail' }} in every attempt, and the
  fallback then deletes its pods whatever their budget says
explanation: >-
  After its last attempt the upgrade tool drains with --disable-eviction. The drain succeeds,
  late, and more pods go down than the budget allows.
