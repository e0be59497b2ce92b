id: rollout-under-way
severity: risk
subject: change
when: change.kind == 'rollout'
message: >-
  {{ change.objectKind }} {{ change.namespace }}/{{ change.name }} is in the middle of a rollout,
  {{ change.removedPods == 0 ? 'with pods still to come' : 'with ' + count(change.removedPods, 'old
  pod') + ' left' }}
why: >-
  {{ change.effect == 'uses-budget' ? 'It may use up PodDisruptionBudget ' + budget.name + ' for
  another ' + rounded(change.seconds) + ', which is longer than the drain can wait' : change.effect
  == 'releases' ? 'What blocks the drain now may be gone when it ends' : 'Once it ends: ' +
  change.consequence }}
explanation: >-
  A rollout replaces pods regardless of their PodDisruptionBudgets, and its surge pods count as
  healthy only while it lasts. The check simulates the upgrade both before and after it, and the
  two differ.
fixes:
  - advice: >-
      Wait until `kubectl rollout status` shows that {{ change.name }} has rolled out, and check
      again.
examples:
  - matches: true
    facts: {change.kind: rollout, change.effect: holds}
  - matches: false
    facts: {change.kind: cron-job}
