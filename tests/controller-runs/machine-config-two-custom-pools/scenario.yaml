about: A node with the roles of two custom pools belongs to neither.
tool: machine-config-operator
patience: 60
pools: {master: {}, worker: {}, infra: {}, storage: {}}
nodes: {m1: {roles: [master]}, w1: {}, w2: {roles: [infra, worker]}, w3: {roles: [infra, storage, worker]}}
steps:
  - workload: {name: web, at: [w1, w2], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
