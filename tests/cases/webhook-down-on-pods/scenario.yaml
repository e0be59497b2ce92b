about: A fail-closed webhook with no pod behind it refuses every replacement.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [policy]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: policy, at: [n2]}
  - workload: {name: web, at: [n1, n1]}
  - pdb: {name: web, maxUnavailable: 1}
  - webhook: {app: policy}
  - kubectl: scale deployment policy --replicas 0
