id: budget-without-pods-never-allows
severity: risk
subject: budget
define:
  allowsNone: >-
    budget.maxUnavailable in ['0', '0%'] || budget.minAvailable == '100%' || budget.minAvailable +
    budget.maxUnavailable == ''
causedBy: [maxUnavailable, minAvailable, selector]
when: >-
  budget.changed && budget.pods == 0 && $allowsNone && !drain.disableEviction && !drain.hasFallback
message: PodDisruptionBudget {{ budget.id }} will never allow an eviction
why: >-
  It selects no pod yet, and {{ budget.maxUnavailable != '' ? 'with maxUnavailable ' +
  budget.maxUnavailable : budget.minAvailable != '' ? 'with minAvailable 100%' : 'without a limit'
  }} it will block the drain of any that it does
explanation: >-
  A change brings a PodDisruptionBudget that refuses every eviction, however many pods it comes to
  cover. Its pods do not exist yet, or come of a kind that is not simulated.
fixes:
  - edit: set spec.maxUnavailable of {{ budget.name }} to 1, in place of its present limit
    advice: Let one pod go at a time
    cost: safe
examples:
  - matches: true
    facts: {budget.changed: true, budget.maxUnavailable: "0"}
  - matches: false
    facts: {budget.changed: true, budget.maxUnavailable: "1"}
  - matches: false
    facts: {budget.maxUnavailable: "0"}
---
id: budget-without-pods
severity: warning
subject: budget
causedBy: [selector]
when: budget.changed && budget.pods == 0 && !$allowsNone
message: PodDisruptionBudget {{ budget.id }} selects no pod, so its effect on a drain is not known
why: >-
  {{ budget.minAvailable == '' ? '' : 'It will block drains unless its workload has more pods than
  minAvailable ' + budget.minAvailable + ' asks for' }}
explanation: >-
  A change brings a PodDisruptionBudget that covers nothing. Its selector or its namespace is wrong,
  or its pods do not exist yet, or come of a kind that is not simulated.
examples:
  - matches: true
    facts: {budget.changed: true, budget.minAvailable: "1"}
  - matches: false
    facts: {budget.changed: true, budget.minAvailable: "1", budget.pods: 2}
