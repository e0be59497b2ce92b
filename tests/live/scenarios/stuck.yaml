about: A replacement finds no room, so its budget holds the other pod. A finalizer holds a third.
nodes: {n1: {}, n2: {cpu: 1}}
steps:
  - workload: {name: web, at: [n1, n1], cpu: 1500m, grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
  - workload: {kind: StatefulSet, name: held, at: [n1], grace: 5}
  - kubectl: patch pod held-0 --type=merge -p '{"metadata":{"finalizers":["example.org/hold"]}}'
