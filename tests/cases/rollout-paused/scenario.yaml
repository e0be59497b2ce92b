about: A paused Deployment keeps replacing pods from its old template.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n1]}
  - pdb: {name: web, maxUnavailable: 1}
  - kubectl: rollout pause deployment web
  - kubectl: 'patch deployment web -p ''{"spec":{"template":{"spec":{"nodeSelector":{"pool":"none"}}}}}'''
