about: One crashing replica under maxUnavailable 1 is held, since the budget wants no healthy pod.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [web]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1], state: crashloop}
  - pdb: {name: web, maxUnavailable: 1}
