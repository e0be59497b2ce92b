about: An ordered StatefulSet recreates no member while a lower one is crashing.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [db-0]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {kind: StatefulSet, name: db, at: [n2, n1, n1]}
  - pdb: {name: db, minAvailable: 1}
  - kubectl: annotate pod db-0 lab/state=crashloop
