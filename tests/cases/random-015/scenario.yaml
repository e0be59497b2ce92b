about: Random cluster 15.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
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
    kind: StatefulSet
    name: db
    cpu: 500m
    at: [n2, n3, n3]
    grace: 10
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
    spec: {podManagementPolicy: Parallel}
- volume: {claim: data-worker-0, zone: b}
- volume: {claim: data-worker-1, zone: a}
- volume: {claim: data-worker-2, zone: a}
- volume: {claim: data-worker-3, zone: b}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 1000m
    at: [n3, n2, n2, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {priorityClassName: high}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- volume: {claim: data-api-0, zone: a}
- volume: {claim: data-api-1, zone: a}
- volume: {claim: data-api-2, zone: b}
- workload:
    kind: StatefulSet
    name: api
    cpu: 250m
    at: [n2, n1, n3]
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
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: api, maxUnavailable: 1}
- volume: {claim: data-queue-0, zone: b}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 100m
    at: [n3]
    grace: 5
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
    spec:
      podManagementPolicy: OrderedReady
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
    at: [n2, n1]
    grace: 10
    start: 3
    stop: 0
    pod: {}
- pdb: {name: cache, maxUnavailable: 1}
