about: The pool allows two nodes out, so the others go on. The cordoned worker is never chosen.
tool: machine-config-operator
patience: 60
pools: {master: {}, worker: {maxUnavailable: 2}}
nodes: {m1: {roles: [master]}, w1: {}, w2: {}, w3: {}}
steps:
  - workload: {name: web, at: [w1, w2], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
  - kubectl: cordon w3
