about: A stuck rollout does not stop the old ReplicaSet from replacing its pods.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n1, n2]}
  - pdb: {name: web, maxUnavailable: 1}
  - kubectl: 'patch deployment web -p ''{"spec":{"template":{"spec":{"nodeSelector":{"pool":"none"}}}}}'''
