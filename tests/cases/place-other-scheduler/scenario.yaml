about: The pods ask for a scheduler that the snapshot says nothing about.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
depends-on: what the other scheduler does
names: [volcano]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n1], pod: {schedulerName: volcano}}
  - pdb: {name: web, maxUnavailable: 1}
