about: Budgets guard both workloads, so several workers can go together.
nodes:
  cp:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]
  a1: {zone: a}
  a2: {zone: a}
  b1: {zone: b}
  b2: {zone: b}
steps:
  - workload: {name: web, at: [a1, b1], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
  - workload: {name: api, at: [a2, b2], grace: 5}
  - pdb: {name: api, maxUnavailable: 1}
