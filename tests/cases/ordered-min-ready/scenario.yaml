about: An ordered StatefulSet waits out minReadySeconds between members.
flags: --ignore-daemonsets --grace-period 5 --timeout 3m
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {kind: StatefulSet, name: db, at: [n1, n1, n1, n1], spec: {minReadySeconds: 12}}
  - pdb: {name: db, maxUnavailable: 2}
