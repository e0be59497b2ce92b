about: Random cluster 1017. With shared. With cordon. With bare.
generated: true
flags: --ignore-daemonsets --timeout 45s --force
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n4:
    cpu: 4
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
    name: cache
    cpu: 100m
    at: [n3, n1, n5]
    grace: 10
    start: 3
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
      priorityClassName: high
- pdb: {name: cache, minAvailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 500m
    at: [n2, n5, n4]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n5, n1]
    grace: 2
    start: 3
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: queue}
    labels: {tier: shared}
- workload:
    kind: StatefulSet
    name: web
    cpu: 100m
    at: [n1, n2, n4]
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
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: web, maxUnavailable: 1}
- pdb:
    name: shared
    selector:
      matchLabels: {tier: shared}
    maxUnavailable: 1
- {kubectl: cordon n1}
- workload:
    kind: Pod
    name: bare
    cpu: '0'
    grace: 5
    at: [n2]
