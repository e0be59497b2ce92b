about: Random cluster 25.
generated: true
flags: --ignore-daemonsets --timeout 45s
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
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 2
    zone: a
    labels: {pool: edge}
  n4:
    cpu: 8
    zone: a
    labels: {pool: edge}
  n5:
    cpu: 4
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
    name: db
    cpu: 100m
    at: [n4, n4, n5]
    grace: 2
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: db}
        nodeTaintsPolicy: Honor
- pdb: {name: db, maxUnavailable: 25%}
- volume: {claim: data-api-0, zone: b}
- workload:
    kind: StatefulSet
    name: api
    cpu: 500m
    at: [n2]
    grace: 2
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- workload:
    kind: StatefulSet
    name: search
    cpu: 1000m
    at: [n4, n4, n4, n3]
    grace: 5
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: search}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 1000m
    at: [n2, n1, n3]
    grace: 30
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
        nodeTaintsPolicy: Honor
      priorityClassName: high
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n1, n5, n5]
    grace: 30
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: web}
      priorityClassName: high
- pdb: {name: web, maxUnavailable: 50%}
