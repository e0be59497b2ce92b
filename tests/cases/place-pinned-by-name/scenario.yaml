about: A template that names its node skips the scheduler, and comes back to the cordoned node.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
warns: [web]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, replicas: 2, pod: {nodeName: n1}}
  - pdb: {name: web, maxUnavailable: 1}
