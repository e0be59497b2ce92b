about: Random cluster 68.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 2
    zone: b
    labels: {pool: general}
  n4:
    cpu: 2
    zone: a
    labels: {pool: general}
  n5:
    cpu: 2
    zone: b
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: api
    cpu: 500m
    at: [n3, n5, n1, n2]
    grace: 2
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: api, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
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
              matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n2, n3, n5, n4]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, minAvailable: 1}
- volume: {claim: data-db-0, zone: b}
- volume: {claim: data-db-1, zone: b}
- volume: {claim: data-db-2, zone: a}
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n3, n3, n1]
    grace: 5
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: db}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: db, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n1, n2]
    grace: 2
    start: 8
    stop: 2
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
