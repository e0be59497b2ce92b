about: A pod without a controller adds to the healthy count, and not to the expected one.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n2], labels: {tier: front}}
  - workload: {kind: Pod, name: canary, at: [n2], labels: {tier: front}}
  - pdb: {name: front, maxUnavailable: 0, selector: {matchLabels: {tier: front}}}
