about: A shut budget guards a node of a paused pool, which is left alone while the other pools finish.
tool: machine-config-operator
patience: 60
pools: {master: {}, worker: {}, infra: {paused: true}}
nodes: {m1: {roles: [master]}, w1: {}, w2: {}, w3: {roles: [infra, worker]}}
steps:
  - workload: {name: web, at: [w1, w2], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
  - workload: {name: ledger, at: [w3], grace: 5}
  - pdb: {name: ledger, minAvailable: 1}
