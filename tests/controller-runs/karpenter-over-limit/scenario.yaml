about: The NodePool's limit was lowered to less than it has, and each node's pods need a new node.
tool: karpenter
pools: {default: {types: [m.xlarge], spec: {limits: {cpu: 6}}}}
nodes: {n1: {pool: default}, n2: {pool: default}}
steps:
  - workload: {name: web, at: [n1, n2], cpu: 3, grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
