about: The group has room, but the pods' priority is under the autoscaler's cutoff of -10.
tool: cluster-autoscaler
flags: --ignore-daemonsets --timeout=75s
roll: [n1, n2]
groups: {general: {max: 5}}
nodes:
  system: {taints: [{key: CriticalAddonsOnly, effect: NoSchedule}]}
  n1: {group: general}
  n2: {group: general}
steps:
  - apply: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: -100}
  - workload: {name: web, at: [n1, n1, n2, n2], cpu: 1800m, grace: 5, pod: {priorityClassName: low}}
  - pdb: {name: web, maxUnavailable: 1}
