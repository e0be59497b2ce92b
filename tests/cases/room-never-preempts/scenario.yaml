about: A high priority that may not preempt finds no room.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [web, cpu]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - apply: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: polite}, value: 1000, preemptionPolicy: Never}
  - workload: {name: web, at: [n1, n1], cpu: 1500m, pod: {priorityClassName: polite}}
  - workload: {name: batch, at: [n2], cpu: 3}
  - pdb: {name: web, maxUnavailable: 1}
