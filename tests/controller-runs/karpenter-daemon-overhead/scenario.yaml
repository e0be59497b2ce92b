about: A DaemonSet came later and has no room beside a large pod. A new node would have to hold both.
tool: karpenter
pools: {default: {types: [m.xlarge]}}
nodes: {n1: {pool: default}, n2: {pool: default}}
steps:
  - workload: {name: search, at: [n1], cpu: 3600m, grace: 5}
  - workload: {name: web, at: [n2], cpu: 1, grace: 5}
  - workload: {kind: DaemonSet, name: logs, at: [n2], cpu: 500m, grace: 5}
