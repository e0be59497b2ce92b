about: Random cluster 129.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: c
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n4:
    cpu: 4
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
    name: web
    cpu: 500m
    at: [n1, n2, n2]
    grace: 5
    start: 8
    stop: 2
    pod: {}
- volume: {claim: data-db-0, zone: a}
- volume: {claim: data-db-1, zone: c}
- volume: {claim: data-db-2, zone: a}
- workload:
    kind: StatefulSet
    name: db
    cpu: 250m
    at: [n2, n1, n2]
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
- volume: {claim: data-worker-0, zone: b}
- volume: {claim: data-worker-1, zone: b}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 250m
    at: [n4, n3]
    grace: 5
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
    name: cache
    cpu: 1000m
    at: [n2, n1, n4]
    grace: 10
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- pdb: {name: cache, maxUnavailable: 25%}
