about: Random cluster 51.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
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
    labels: {pool: edge}
  n3:
    cpu: 8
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
    name: db
    cpu: 1000m
    at: [n2, n1]
    grace: 5
    start: 3
    stop: 0
    pod: {priorityClassName: high}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 500m
    at: [n3, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: cache, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n3, n2, n1]
    grace: 5
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- volume: {claim: data-queue-0, zone: a}
- volume: {claim: data-queue-1, zone: b}
- volume: {claim: data-queue-2, zone: b}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 250m
    at: [n1, n3, n2]
    grace: 5
    start: 8
    stop: 2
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
    kind: StatefulSet
    name: search
    cpu: 1500m
    at: [n1, n3]
    grace: 10
    start: 3
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: cache}
    container:
      ports:
      - {containerPort: 80, hostPort: 8004}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: search, maxUnavailable: 1}
