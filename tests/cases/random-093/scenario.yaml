about: Random cluster 93.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 8
    zone: c
    labels: {pool: edge}
  n4:
    cpu: 4
    zone: c
    labels: {pool: general}
  n5:
    cpu: 4
    zone: c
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
    at: [n5, n3, n4]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: queue, minAvailable: 2}
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n1, n1, n5]
    grace: 30
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: db}
- pdb: {name: db, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n3, n5]
    grace: 5
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: search}
        nodeTaintsPolicy: Honor
      priorityClassName: high
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n4, n5, n1]
    grace: 5
    start: 1
    stop: 60
    pod: {priorityClassName: high}
- pdb: {name: api, minAvailable: 1}
