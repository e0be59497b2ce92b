about: A worker that someone cordoned uses up its pool's maxUnavailable.
tool: machine-config-operator
patience: 60
pools: {master: {}, worker: {}}
nodes: {m1: {roles: [master]}, w1: {}, w2: {}, w3: {}}
steps:
  - workload: {name: web, at: [w1, w2], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
  - kubectl: cordon w3
