about: A budget that once synced keeps its old counters when a stray Job breaks it.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [migrate]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n2, n2], labels: {release: shop}}
  - pdb: {name: shop, maxUnavailable: 1, selector: {matchLabels: {release: shop}}}
  - wait: 4
  - workload: {kind: Job, name: migrate, at: [n2], labels: {release: shop}}
