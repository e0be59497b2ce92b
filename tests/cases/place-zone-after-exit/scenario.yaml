about: Zone anti-affinity frees the zone only once the old pod is gone.
flags: --ignore-daemonsets --grace-period 15 --timeout 2m
batches: [[n1, n2]]
nodes: {n1: {zone: a}, n2: {zone: b}, n3: {zone: a}, n4: {zone: b}}
steps:
  - workload: {name: web, at: [n1, n2], stop: 12, pod: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}]}}}}
  - pdb: {name: web, maxUnavailable: 1}
