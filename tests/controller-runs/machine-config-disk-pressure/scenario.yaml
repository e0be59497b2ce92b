about: A worker is Ready but short of disk, which also uses up its pool's maxUnavailable.
tool: machine-config-operator
patience: 60
pools: {master: {}, worker: {}}
nodes: {m1: {roles: [master]}, w1: {}, w2: {}, w3: {}}
steps:
  - workload: {name: web, at: [w1, w2], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
  - kubectl: >-
      patch node w3 --subresource=status
      -p '{"status": {"conditions": [{"type": "DiskPressure", "status": "True", "reason": "KubeletHasDiskPressure"}]}}'
