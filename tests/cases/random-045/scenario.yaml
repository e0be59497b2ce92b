about: Random cluster 45.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 2
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: c
    labels: {pool: general}
  n4:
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
    name: web
    cpu: 1500m
    at: [n3, n4, n1]
    grace: 2
    start: 3
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8000}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 1500m
    at: [n2, n1, n3]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n3, n4]
    grace: 10
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 1000m
    at: [n1]
    grace: 10
    start: 1
    stop: 0
    pod: {}
- volume: {claim: data-db-0, zone: c}
- workload:
    kind: StatefulSet
    name: db
    cpu: 250m
    at: [n3]
    grace: 10
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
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
