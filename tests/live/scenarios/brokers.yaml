about: Three brokers, of which one may be down.
nodes: {n1: {}, n2: {}, n3: {}}
steps:
  - workload: {name: web, at: [n1], grace: 5, stop: 1}
  - workload: {kind: StatefulSet, name: broker, at: [n2, n3, n3], grace: 5}
  - pdb: {name: broker, maxUnavailable: 1}
