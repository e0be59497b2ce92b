about: Random cluster 74.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: cache
    cpu: 100m
    at: [n2, n1, n1, n1]
    grace: 5
    start: 8
    stop: 60
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: api
    cpu: 1500m
    at: [n1]
    grace: 30
    start: 1
    stop: 60
    pod: {}
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n2, n1]
    grace: 5
    start: 8
    stop: 2
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n1, n2]
    grace: 30
    start: 3
    stop: 0
    pod: {}
- pdb: {name: queue, maxUnavailable: 50%}
