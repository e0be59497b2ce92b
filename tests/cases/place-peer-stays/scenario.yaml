about: The pods must sit beside a static pod of this node.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [web]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - static: {name: agent, at: [n1], labels: {role: agent}}
  - workload: {name: web, namespace: kube-system, at: [n1, n1], pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {role: agent}}}]}}}}
  - pdb: {name: web, namespace: kube-system, maxUnavailable: 1}
