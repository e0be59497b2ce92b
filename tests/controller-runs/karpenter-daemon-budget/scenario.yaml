about: Karpenter evicts a DaemonSet's pods too, unless they tolerate its taint, so their shut budget holds every node.
tool: karpenter
pools: {default: {types: [m.xlarge]}}
nodes: {n1: {pool: default}, n2: {pool: default}}
steps:
  - workload: {kind: DaemonSet, name: logs, at: [n1, n2], grace: 5}
  - pdb: {name: logs, maxUnavailable: 1}
  - workload: {name: web, at: [n1, n2], grace: 5}
