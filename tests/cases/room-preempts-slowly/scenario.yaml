about: The replacement waits for its victim to exit.
flags: --ignore-daemonsets --grace-period 5 --timeout 3m
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - apply: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: critical}, value: 1000}
  - workload: {name: web, at: [n1, n1], cpu: 1500m, pod: {priorityClassName: critical}}
  - workload: {name: batch, at: [n2], cpu: 3, grace: 25, stop: 60}
  - pdb: {name: web, maxUnavailable: 1}
