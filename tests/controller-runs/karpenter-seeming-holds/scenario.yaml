about: One pod's do-not-disrupt has run out. Another has a shut budget, but tolerates every taint and so is never evicted.
tool: karpenter
pools: {default: {types: [m.xlarge]}}
nodes: {n1: {pool: default}, n2: {pool: default}}
steps:
  - workload: {name: warmup, at: [n1], grace: 5, annotations: {karpenter.sh/do-not-disrupt: 5s}}
  - workload: {name: agent, at: [n2], grace: 5, pod: {tolerations: [{operator: Exists}]}}
  - pdb: {name: agent, minAvailable: 1}
