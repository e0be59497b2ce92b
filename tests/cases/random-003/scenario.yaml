about: Random cluster 3.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 8
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: cache
    cpu: 1000m
    at: [n3, n2, n2]
    grace: 5
    start: 1
    stop: 2
    pod: {}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n3, n2]
    grace: 10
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
    name: api
    cpu: 1500m
    at: [n2, n1, n2, n1]
    grace: 30
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: api}
        nodeTaintsPolicy: Honor
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n3, n1]
    grace: 10
    start: 8
    stop: 2
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: cache}
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n2, n3, n1]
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
- pdb: {name: db, minAvailable: 1}
