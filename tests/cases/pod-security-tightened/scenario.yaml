about: The namespace now enforces a level that its pods do not meet.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [restricted]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, namespace: team, at: [n1, n1]}
  - pdb: {name: web, namespace: team, maxUnavailable: 1}
  - kubectl: label namespace team pod-security.kubernetes.io/enforce=restricted
