about: Random cluster 19.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 8
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: cache
    cpu: 100m
    at: [n2, n2, n2, n2]
    grace: 10
    start: 1
    stop: 0
    pod: {priorityClassName: high}
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: db
    cpu: 500m
    at: [n1, n2, n2]
    grace: 30
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: db}
- pdb: {name: db, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n1, n2]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n2, n1, n1]
    grace: 10
    start: 8
    stop: 60
    pod: {priorityClassName: high}
- pdb: {name: web, maxUnavailable: 2}
