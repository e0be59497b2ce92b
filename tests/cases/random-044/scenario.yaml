about: Random cluster 44.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 4
    zone: c
    labels: {pool: general}
  n4:
    cpu: 4
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n5:
    cpu: 4
    zone: a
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
    kind: StatefulSet
    name: db
    cpu: 500m
    at: [n1]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 500m
    at: [n3]
    grace: 5
    start: 8
    stop: 0
    pod: {priorityClassName: high}
    spec: {podManagementPolicy: Parallel}
