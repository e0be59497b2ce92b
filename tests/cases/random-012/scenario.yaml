about: Random cluster 12.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n5:
    cpu: 2
    zone: b
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: web
    cpu: 1500m
    at: [n1, n5, n2, n1]
    grace: 5
    start: 8
    stop: 2
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: web, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n3, n3]
    grace: 5
    start: 1
    stop: 60
    pod:
      nodeSelector: {pool: general}
- pdb: {name: worker, minAvailable: 1}
