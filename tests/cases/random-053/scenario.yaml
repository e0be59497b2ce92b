about: Random cluster 53.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n2, n2, n2, n1]
    grace: 30
    start: 3
    stop: 0
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n1]
    grace: 2
    start: 1
    stop: 60
    pod: {}
- pdb: {name: api, maxUnavailable: 1}
