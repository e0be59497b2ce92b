about: A StatefulSet member comes back with the new template, which fits nowhere.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [db]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {kind: StatefulSet, name: db, at: [n1, n1], spec: {updateStrategy: {type: OnDelete}}}
  - pdb: {name: db, maxUnavailable: 1}
  - kubectl: 'patch statefulset db -p ''{"spec":{"template":{"spec":{"nodeSelector":{"pool":"none"}}}}}'''
