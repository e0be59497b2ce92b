about: Every node drains.
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n2], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
