id: replacement-refused
severity: predicted
subject: obstacle
explains: [replacement-refused]
causedBy: [hard, failurePolicy, priorityClassName, serviceAccountName, securityContext, limits,
  resources, replicas]
when: "true"
message: >-
  A replacement for {{ obstacle.culpritWorkload }} {{ obstacle.certain ? 'cannot be created' : 'may
  be refused' }}, and PodDisruptionBudget {{ budget.id }} waits for it
why: >-
  It is refused because {{ obstacle.reason }}{{ !obstacle.certain && obstacle.byRace ? '. That
  depends on which pod is evicted first' : '' }}
explanation: >-
  A PodDisruptionBudget waits for a replacement that admission refuses. Running pods are not
  checked again, so a lowered quota, a new LimitRange or admission policy, a stricter Pod Security
  level, a deleted class or ServiceAccount, or a webhook without pods shows only when one is
  evicted. Exemptions in the API server's own configuration cannot be seen.
fixes:
  - action: lower-parallelism
  - action: scale-up
  - action: admit-pods
  - action: loosen-budget
