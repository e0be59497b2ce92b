about: Random cluster 1006. With bare. With shared. With tolerant.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s --force
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: web
    cpu: 500m
    at: [n4, n4, n4]
    grace: 10
    start: 1
    stop: 2
    pod:
      nodeSelector: {pool: general}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n3, n3, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      priorityClassName: high
      tolerations:
      - {operator: Exists}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Pod
    name: bare
    cpu: '0'
    grace: 5
    at: [n1]
- pdb:
    name: shared
    selector:
      matchLabels: {tier: shared}
    maxUnavailable: 1
