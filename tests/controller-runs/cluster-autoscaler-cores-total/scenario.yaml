about: The group has room, but one more node would pass the limit on the cluster's cores.
tool: cluster-autoscaler
flags: --ignore-daemonsets --timeout=75s
autoscaler: ["--cores-total=0:14"]
roll: [n1, n2]
groups: {general: {max: 5}}
nodes:
  system: {taints: [{key: CriticalAddonsOnly, effect: NoSchedule}]}
  n1: {group: general}
  n2: {group: general}
steps:
  - workload: {name: web, at: [n1, n1, n2, n2], cpu: 1800m, grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
