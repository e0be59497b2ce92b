about: The Job pod that breaks the budget is finished and on the same node, so the drain removes it.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n2, n2], labels: {release: shop}}
  - workload: {kind: Job, name: migrate, at: [n1], state: succeeded, labels: {release: shop}}
  - pdb: {name: shop, maxUnavailable: 1, selector: {matchLabels: {release: shop}}}
