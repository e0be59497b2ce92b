about: Random cluster 119.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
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
    cpu: 8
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
    name: search
    cpu: 1000m
    at: [n3, n4, n4]
    grace: 10
    start: 1
    stop: 0
    pod:
      nodeSelector: {pool: general}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: search, minAvailable: 2}
- {kubectl: annotate pod search-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n1]
    grace: 5
    start: 3
    stop: 0
    pod: {}
