about: Random cluster 84.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: general}
  n2:
    cpu: 8
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n4:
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
    name: api
    cpu: 100m
    at: [n1]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: api, minAvailable: 50%}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n4, n2, n1]
    grace: 5
    start: 8
    stop: 2
    pod: {}
