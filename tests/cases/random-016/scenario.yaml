about: Random cluster 16.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: c
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 8
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: worker
    cpu: 250m
    at: [n1, n3, n2, n3]
    grace: 5
    start: 3
    stop: 0
    pod:
      nodeSelector: {pool: general}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n4]
    grace: 10
    start: 3
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n1, n1]
    grace: 10
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: web, maxUnavailable: 2}
