about: One pod stops before the API server restarts, one while it is away, and one afterwards.
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: before, at: [n1], grace: 300, stop: 1}
  - workload: {name: during, at: [n1], grace: 300, stop: 8}
  - workload: {name: after, at: [n1], grace: 300, stop: 40}
