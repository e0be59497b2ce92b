about: Random cluster 90.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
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
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n1]
    grace: 5
    start: 1
    stop: 0
    pod: {priorityClassName: high}
- workload:
    kind: Deployment
    name: cache
    cpu: 1500m
    at: [n3, n3]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n2]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n3, n3, n3]
    grace: 5
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: api}
      priorityClassName: high
- pdb: {name: api, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n2]
    grace: 10
    start: 8
    stop: 0
    pod:
      nodeSelector: {pool: general}
