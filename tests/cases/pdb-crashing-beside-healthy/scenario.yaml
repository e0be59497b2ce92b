about: A crashing member and a healthy one share the node.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
depends-on: whether the crashing member recovers on another node
names: [db]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {kind: StatefulSet, name: db, at: [n1, n1, n2], spec: {podManagementPolicy: Parallel}}
  - pdb: {name: db, maxUnavailable: 1}
  - kubectl: annotate pod db-1 lab/state=crashloop
