about: Random cluster 10.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: c
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n1]
    grace: 10
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n1, n1, n1]
    grace: 5
    start: 1
    stop: 60
    pod: {priorityClassName: high}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1]
    grace: 10
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- workload:
    kind: Deployment
    name: worker
    cpu: 250m
    at: [n1, n1]
    grace: 30
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
