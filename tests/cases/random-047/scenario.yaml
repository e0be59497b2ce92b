about: Random cluster 47.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 8
    zone: a
    labels: {pool: general}
  n3:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n4:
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
    name: cache
    cpu: 1500m
    at: [n3, n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n3, n4, n3]
    grace: 5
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
    name: web
    cpu: 250m
    at: [n1]
    grace: 10
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- volume: {claim: data-db-0, zone: b}
- volume: {claim: data-db-1, zone: a}
- volume: {claim: data-db-2, zone: a}
- volume: {claim: data-db-3, zone: a}
- workload:
    kind: StatefulSet
    name: db
    cpu: 250m
    at: [n1, n2, n4, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
