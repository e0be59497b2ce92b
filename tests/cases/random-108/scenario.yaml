about: Random cluster 108.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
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
    name: web
    cpu: 1500m
    at: [n2]
    grace: 5
    start: 1
    stop: 60
    pod: {priorityClassName: high}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: queue}
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n3, n2, n3, n2]
    grace: 30
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: db}
      priorityClassName: high
- pdb: {name: db, maxUnavailable: 2}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 500m
    at: [n3, n1, n3, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- {kubectl: annotate pod cache-3 lab/state=crashloop}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n3]
    grace: 2
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
        nodeTaintsPolicy: Honor
