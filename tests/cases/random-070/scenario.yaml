about: Random cluster 70.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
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
    name: api
    cpu: 250m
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
              matchLabels: {app: api}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 100m
    at: [n1, n1]
    grace: 2
    start: 1
    stop: 0
    pod:
      nodeSelector: {pool: general}
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: web
    cpu: 250m
    at: [n2, n2, n2]
    grace: 2
    start: 1
    stop: 2
    pod:
      nodeSelector: {pool: edge}
- workload:
    kind: Deployment
    name: db
    cpu: 1500m
    at: [n1]
    grace: 30
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: db}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n2, n1]
    grace: 30
    start: 1
    stop: 0
    pod: {priorityClassName: high}
