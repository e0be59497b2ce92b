about: With a terminationGracePeriod, neither a pod's annotation nor a shut budget holds a node for longer.
tool: karpenter
pools: {default: {types: [m.xlarge], template: {terminationGracePeriod: 20s}}}
nodes: {n1: {pool: default}, n2: {pool: default}}
steps:
  - workload: {name: trainer, at: [n1], grace: 5, annotations: {karpenter.sh/do-not-disrupt: "true"}}
  - workload: {name: ledger, at: [n2], grace: 5}
  - pdb: {name: ledger, minAvailable: 1}
