about: Random cluster 32.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 2
    zone: b
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: db
    cpu: 500m
    at: [n2, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n2]
    grace: 30
    start: 8
    stop: 0
    pod: {}
