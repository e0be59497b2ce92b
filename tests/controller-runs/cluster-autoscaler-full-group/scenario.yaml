about: Both nodes are full and so is their group. Another group has room, but a taint that the pods do not tolerate.
tool: cluster-autoscaler
flags: --ignore-daemonsets --timeout=75s
roll: [n1, n2]
groups: {general: {max: 2}, batch: {max: 5, taints: [{key: batch, effect: NoSchedule}]}}
nodes:
  system: {taints: [{key: CriticalAddonsOnly, effect: NoSchedule}]}
  n1: {group: general}
  n2: {group: general}
  n3: {group: batch}
steps:
  - workload: {name: web, at: [n1, n1, n2, n2], cpu: 1800m, grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
