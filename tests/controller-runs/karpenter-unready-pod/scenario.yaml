about: The API server would evict the crashing pod, since its budget has enough healthy ones. Karpenter sees that it allows none.
tool: karpenter
pools: {default: {types: [m.xlarge]}}
nodes: {system: {}, n1: {pool: default}}
steps:
  - workload: {name: web, at: [system, system], grace: 5}
  - workload: {name: web-canary, at: [n1], grace: 5, state: crashloop, labels: {tier: web}}
  - kubectl: label pods -l app=web tier=web
  - pdb: {name: web, minAvailable: 2, selector: {matchLabels: {tier: web}}}
