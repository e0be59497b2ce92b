about: Random cluster 109.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
- [n3, n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: c
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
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
    kind: Deployment
    name: db
    cpu: 1500m
    at: [n4]
    grace: 10
    start: 3
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: db}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n1, n1, n3]
    grace: 2
    start: 1
    stop: 60
    pod:
      nodeSelector: {pool: general}
- pdb: {name: web, maxUnavailable: 1}
- volume: {claim: data-queue-0, zone: b}
- volume: {claim: data-queue-1, zone: a}
- volume: {claim: data-queue-2, zone: b}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 1500m
    at: [n4, n1, n3]
    grace: 30
    start: 3
    stop: 2
    pod: {}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n4]
    grace: 10
    start: 3
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: web}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n3]
    grace: 10
    start: 3
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n4, n1]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
      priorityClassName: high
- pdb: {name: search, maxUnavailable: 2}
