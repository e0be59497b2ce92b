about: The group has room, but the pods ask the autoscaler to wait for longer than the drain does.
tool: cluster-autoscaler
flags: --ignore-daemonsets --timeout=75s
roll: [n1, n2]
groups: {general: {max: 5}}
nodes:
  system: {taints: [{key: CriticalAddonsOnly, effect: NoSchedule}]}
  n1: {group: general}
  n2: {group: general}
steps:
  - workload:
      name: web
      at: [n1, n1, n2, n2]
      cpu: 1800m
      grace: 5
      annotations: {cluster-autoscaler.kubernetes.io/pod-scale-up-delay: 10m}
  - pdb: {name: web, maxUnavailable: 1}
