about: Half of three workers is one, so the two nodes that the routers need are never out together.
tool: machine-config-operator
pools: {master: {}, worker: {maxUnavailable: 50%}}
nodes: {m1: {roles: [master]}, w1: {zone: a, labels: {edge: "yes"}}, w2: {zone: b, labels: {edge: "yes"}}, w3: {zone: c}}
steps:
  - workload: {name: router, at: [w1, w1, w2, w2], grace: 5, pod: {nodeSelector: {edge: "yes"}}}
  - pdb: {name: router, maxUnavailable: 1}
