about: Random cluster 61.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 2
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
    cpu: 8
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
    name: cache
    cpu: 100m
    at: [n2]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n2, n1, n5]
    grace: 30
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- pdb: {name: db, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n5]
    grace: 5
    start: 1
    stop: 60
    pod: {priorityClassName: high}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n1, n1]
    grace: 30
    start: 3
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: search}
        nodeTaintsPolicy: Honor
      priorityClassName: high
- pdb: {name: search, maxUnavailable: 25%}
