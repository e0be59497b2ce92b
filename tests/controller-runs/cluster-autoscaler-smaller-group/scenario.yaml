about: The large nodes' group is full. The group with room has nodes that hold the pod, but not beside the DaemonSet's.
tool: cluster-autoscaler
flags: --ignore-daemonsets --timeout=75s
roll: [n1]
groups: {large: {max: 1, cpu: 8}, small: {max: 5, cpu: 4}}
nodes:
  system: {taints: [{key: CriticalAddonsOnly, effect: NoSchedule}]}
  n1: {group: large}
  n2: {group: small}
steps:
  - workload: {kind: DaemonSet, name: logs, at: [n1, n2], cpu: 600m, grace: 5}
  - workload: {name: search, at: [n1, n1], cpu: 3500m, grace: 5}
  - pdb: {name: search, maxUnavailable: 1}
