about: A pod selects a label that the nodes were given by hand. It moves to the second node, and no new one suits it.
tool: karpenter
patience: 150
pools: {default: {types: [m.xlarge]}}
nodes: {n1: {pool: default, labels: {disk: fast}}, n2: {pool: default, labels: {disk: fast}}}
steps:
  - workload: {name: cache, at: [n1, n2], grace: 5, pod: {nodeSelector: {disk: fast}}}
