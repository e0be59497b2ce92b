about: A fail-closed webhook with a replica elsewhere holds nothing up.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: policy, at: [n1, n2]}
  - workload: {name: web, at: [n1, n1]}
  - pdb: {name: web, maxUnavailable: 1}
  - webhook: {app: policy}
