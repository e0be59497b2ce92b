about: Both workers are full, so each one's pods need the machine that joins first.
tool: cluster-api
nodes: {cp: {}, n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n1, n2, n2], cpu: 1800m, grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
