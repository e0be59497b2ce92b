about: Three nodes are each blocked in their own way, and two drain.
nodes: {bare: {}, overlap: {}, plain: {}, single: {}, spare: {}}
steps:
  - workload: {kind: Pod, name: debug-shell, at: [bare], grace: 5}
  - workload: {name: shop, at: [overlap], labels: {tier: frontend}, grace: 5}
  # A pod that turns Ready updates only one of its budgets, so the budgets come afterwards.
  - kubectl: rollout status deployment/shop
  - pdb: {name: shop, maxUnavailable: 1}
  - pdb: {name: frontend-tier, maxUnavailable: 1, selector: {matchLabels: {tier: frontend}}}
  - workload: {name: ledger, namespace: bank, at: [single], grace: 5}
  - pdb: {name: ledger, namespace: bank, minAvailable: 1}
  - workload: {name: web, at: [plain, plain, spare], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
