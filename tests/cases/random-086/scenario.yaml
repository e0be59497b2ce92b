about: Random cluster 86.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 2
    zone: c
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: queue
    cpu: 500m
    at: [n2, n2, n2, n2]
    grace: 5
    start: 1
    stop: 60
    pod:
      nodeSelector: {pool: edge}
- pdb: {name: queue, minAvailable: 50%}
