about: A terminationGracePeriod overrides do-not-disrupt on a pod, but not on a node.
tool: karpenter
pools: {default: {types: [m.xlarge], template: {terminationGracePeriod: 20s}}}
nodes: {n1: {pool: default}, n2: {pool: default}}
steps:
  - workload: {name: web, at: [n1, n2], grace: 5}
  - kubectl: annotate node n1 karpenter.sh/do-not-disrupt=true
