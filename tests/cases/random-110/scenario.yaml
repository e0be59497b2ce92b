about: Random cluster 110.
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
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 2
    zone: a
    labels: {pool: general}
  n4:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n5:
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
    name: queue
    cpu: 100m
    at: [n3, n2]
    grace: 10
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
- volume: {claim: data-cache-0, zone: b}
- volume: {claim: data-cache-1, zone: b}
- volume: {claim: data-cache-2, zone: a}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 1000m
    at: [n5, n1, n3]
    grace: 5
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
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
    name: db
    cpu: 100m
    at: [n3, n3]
    grace: 2
    start: 8
    stop: 2
    pod:
      nodeSelector: {pool: general}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n4, n5, n3]
    grace: 2
    start: 1
    stop: 60
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- volume: {claim: data-web-0, zone: b}
- volume: {claim: data-web-1, zone: b}
- volume: {claim: data-web-2, zone: b}
- workload:
    kind: StatefulSet
    name: web
    cpu: 100m
    at: [n2, n5, n1]
    grace: 30
    start: 3
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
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
- pdb: {name: web, maxUnavailable: 2}
