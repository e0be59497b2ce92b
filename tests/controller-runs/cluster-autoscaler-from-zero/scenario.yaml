about: The nodes' own group is full. A group without any node suits the pods.
tool: cluster-autoscaler
flags: --ignore-daemonsets --timeout=75s
roll: [n1, n2]
groups: {general: {max: 2}, spare: {max: 3}}
nodes:
  system: {taints: [{key: CriticalAddonsOnly, effect: NoSchedule}]}
  n1: {group: general}
  n2: {group: general}
steps:
  - workload: {name: web, at: [n1, n1, n2, n2], cpu: 1800m, grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
