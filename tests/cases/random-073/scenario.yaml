about: Random cluster 73.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: general}
  n2:
    cpu: 2
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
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
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n1, n1, n4]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n4, n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 1000m
    at: [n3]
    grace: 10
    start: 3
    stop: 2
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
      priorityClassName: high
- pdb: {name: api, minAvailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n3, n1]
    grace: 2
    start: 1
    stop: 2
    pod: {}
- pdb: {name: web, minAvailable: 1}
