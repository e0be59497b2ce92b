about: A runtime's overhead adds to the request.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [web, cpu]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - apply: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: kata}, handler: kata, overhead: {podFixed: {cpu: 600m}}}
  - workload: {name: web, at: [n1, n1], cpu: 1, pod: {runtimeClassName: kata}}
  - workload: {name: batch, at: [n2], cpu: 2500m}
  - pdb: {name: web, maxUnavailable: 1}
