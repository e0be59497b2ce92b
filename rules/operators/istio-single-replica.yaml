id: istio-single-replica
severity: predicted
subject: budget
explains: [budget-too-strict]
when: >-
  ('istio' in budget.selector || 'istio.io/rev' in budget.selector) && budget.mostHealthy == 1
message: PodDisruptionBudget {{ budget.id }} never allows an eviction
why: Istio's chart asks for 1 healthy pod, and {{ workload.name }} has only 1 replica
explanation: >-
  Istio's older charts give istiod and the gateways a PodDisruptionBudget of minAvailable 1,
  whatever their replicas. Current ones leave it out at one replica.
fixes:
  - action: scale-up
  - advice: >-
      For a permanent fix, set autoscaleMin to 2 in Istio's values, or
      global.defaultPodDisruptionBudget.enabled to false.
  - action: loosen-budget
examples:
  - matches: true
    facts: {budget.selector: {istio: pilot}, budget.mostHealthy: 1}
  - matches: true
    facts: {budget.selector: {app: istiod, istio.io/rev: canary}, budget.mostHealthy: 1}
  - matches: false
    facts: {budget.selector: {istio: pilot}, budget.mostHealthy: 2}
