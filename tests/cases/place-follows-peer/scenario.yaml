about: The pods must sit beside a peer, which moves in the same drain.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: cache, at: [n1]}
  - workload: {name: web, at: [n1, n1], pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]}}}}
  - pdb: {name: web, maxUnavailable: 1}
