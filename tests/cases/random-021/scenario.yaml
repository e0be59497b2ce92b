about: Random cluster 21.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: c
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
- volume: {claim: data-web-0, zone: b}
- workload:
    kind: StatefulSet
    name: web
    cpu: 250m
    at: [n1]
    grace: 2
    start: 1
    stop: 0
    pod: {}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n2, n1]
    grace: 30
    start: 1
    stop: 0
    pod:
      nodeSelector: {pool: general}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n1, n3, n2]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- pdb: {name: search, minAvailable: 2}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n2, n2]
    grace: 5
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: queue}
        nodeTaintsPolicy: Honor
- pdb: {name: queue, maxUnavailable: 1}
- volume: {claim: data-db-0, zone: a}
- volume: {claim: data-db-1, zone: c}
- volume: {claim: data-db-2, zone: b}
- workload:
    kind: StatefulSet
    name: db
    cpu: 1000m
    at: [n3, n2, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: db, maxUnavailable: 1}
- {kubectl: annotate pod db-0 lab/state=crashloop}
