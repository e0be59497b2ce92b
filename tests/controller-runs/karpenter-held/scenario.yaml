about: A pod's annotation holds one node and a shut budget another. The third is replaced all the same.
tool: karpenter
pools: {default: {types: [m.xlarge]}}
nodes: {n1: {pool: default}, n2: {pool: default}, n3: {pool: default}}
steps:
  - workload: {name: trainer, at: [n1], grace: 5, annotations: {karpenter.sh/do-not-disrupt: "true"}}
  - workload: {name: ledger, at: [n2], grace: 5}
  - pdb: {name: ledger, minAvailable: 1}
  - workload: {name: web, at: [n3], grace: 5}
