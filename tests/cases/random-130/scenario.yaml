about: Random cluster 130.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: c
    labels: {pool: general}
  n2:
    cpu: 2
    zone: b
    labels: {pool: general}
  n3:
    cpu: 8
    zone: c
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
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
    name: worker
    cpu: 100m
    at: [n1, n3, n2]
    grace: 2
    start: 3
    stop: 60
    pod: {}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 1500m
    at: [n2, n5, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n3]
    grace: 10
    start: 3
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: cache}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n3, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: queue, maxUnavailable: 1}
- volume: {claim: data-db-0, zone: c}
- volume: {claim: data-db-1, zone: b}
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n1, n5]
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
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: db, maxUnavailable: 25%}
