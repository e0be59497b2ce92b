about: Random cluster 22.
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
    zone: a
    labels: {pool: general}
  n3:
    cpu: 2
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
    name: search
    cpu: 100m
    at: [n3, n3]
    grace: 5
    start: 8
    stop: 2
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n3, n2]
    grace: 30
    start: 3
    stop: 60
    pod: {}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 500m
    at: [n3, n1]
    grace: 2
    start: 3
    stop: 60
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 250m
    at: [n3, n1, n2]
    grace: 5
    start: 3
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- pdb: {name: worker, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n2, n1, n2, n1]
    grace: 30
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: db}
      priorityClassName: high
- pdb: {name: db, maxUnavailable: 50%}
