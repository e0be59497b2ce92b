about: Random cluster 67.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: general}
  n2:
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
    name: db
    cpu: 100m
    at: [n1, n1, n2, n1]
    grace: 30
    start: 1
    stop: 60
    pod: {}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n1, n2, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: api
    cpu: 1500m
    at: [n2, n2, n2]
    grace: 5
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: api}
      priorityClassName: high
    spec: {podManagementPolicy: OrderedReady}
