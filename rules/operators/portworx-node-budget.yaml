id: portworx-node-budget
severity: predicted
subject: budget
explains:
  - budget-too-strict
  - budget-sync-fails
  - peer-unhealthy
  - replacement-uncertain
  - replacement-unschedulable
opensOnCordon: true
settledBy: [waiver]
when: budget.ownerKind == 'StorageCluster' && budget.pods == 1 && budget.minAvailable == '1'
message: Portworx protects its storage pod with PodDisruptionBudget {{ budget.id }}
why: The drain depends on whether its operator relaxes that after the cordon
explanation: >-
  The Portworx operator can keep one PodDisruptionBudget for each storage node, and decides itself
  when to lift it.
fixes:
  - advice: Check Portworx's health, then waive this finding.
examples:
  - matches: true
    facts: {budget.ownerKind: StorageCluster, budget.pods: 1, budget.minAvailable: "1"}
  - matches: false
    facts: {budget.ownerKind: StorageCluster, budget.pods: 3, budget.minAvailable: "1"}
