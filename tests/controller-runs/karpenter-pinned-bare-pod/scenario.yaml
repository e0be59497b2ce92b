about: A pod without a controller selects its node by name. It would never come back, yet Karpenter seeks room for it.
tool: karpenter
# Karpenter gives a node a new reason only every two minutes.
patience: 150
pools: {default: {types: [m.xlarge]}}
nodes: {n1: {pool: default}, n2: {pool: default}}
steps:
  - workload: {kind: Pod, name: shell, at: [n1], grace: 5, pod: {nodeSelector: {kubernetes.io/hostname: n1}}}
  - workload: {name: web, at: [n1, n2], grace: 5}
