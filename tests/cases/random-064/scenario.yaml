about: Random cluster 64.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
  n5:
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
    name: db
    cpu: 500m
    at: [n1]
    grace: 30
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
    name: api
    cpu: 100m
    at: [n2, n2, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: api}
- pdb: {name: api, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n2]
    grace: 2
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n1, n4, n4, n5]
    grace: 2
    start: 8
    stop: 2
    pod: {}
- pdb: {name: search, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n3, n5, n4, n5]
    grace: 30
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n2]
    grace: 10
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
