about: A pod that turns Ready under two budgets updates one of them, and leaves the other's status behind.
nodes: {n1: {}, n2: {}}
steps:
  - pdb: {name: first, app: web, minAvailable: 0}
  - pdb: {name: second, app: web, minAvailable: 0}
  - workload: {name: web, at: [n1], start: 5, grace: 5}
