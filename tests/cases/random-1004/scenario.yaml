about: Random cluster 1004. With crashing. With tolerant. With cordon.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s --force
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: c
    labels: {pool: edge}
  n2:
    cpu: 8
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 2
    zone: a
    labels: {pool: general}
  n5:
    cpu: 8
    zone: b
    labels: {pool: general}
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
    name: cache
    cpu: 1500m
    at: [n4, n2, n3]
    grace: 5
    start: 3
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 1000m
    at: [n3, n3, n2]
    grace: 30
    start: 1
    stop: 2
    pod:
      nodeSelector: {pool: general}
      tolerations:
      - {operator: Exists}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n4, n2]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
- {kubectl: cordon n3}
