about: The dead node's pods are dropped and replaced, which reopens their budget for the next node.
flags: --ignore-daemonsets --grace-period 1 --timeout 45s --skip-wait-for-delete-timeout 2
batches: [[n1], [n2]]
nodes: {n1: {}, n2: {}, n3: {}}
steps:
  - workload: {name: web, at: [n1, n2, n3]}
  - pdb: {name: web, maxUnavailable: 1}
  - unreachable: n1
