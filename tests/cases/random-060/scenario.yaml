about: Random cluster 60.
generated: true
flags: --ignore-daemonsets --timeout 60s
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
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
  n4:
    cpu: 2
    zone: a
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n3, n1, n2, n4]
    grace: 5
    start: 1
    stop: 2
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8000}
- pdb: {name: queue, minAvailable: 50%}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n4, n3, n3]
    grace: 2
    start: 1
    stop: 60
    pod: {}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n1, n4, n1]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- pdb: {name: search, maxUnavailable: 1}
