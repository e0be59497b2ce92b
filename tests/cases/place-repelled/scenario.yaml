about: Another pod's anti-affinity keeps the replacement off the only other node.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [web]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: loner, at: [n2], pod: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}}}
  - workload: {name: web, at: [n1, n1]}
  - pdb: {name: web, maxUnavailable: 1}
