about: Random cluster 59.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: b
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
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n1, n3, n1]
    grace: 5
    start: 1
    stop: 0
    pod: {priorityClassName: high}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: api
    cpu: 1500m
    at: [n3, n1]
    grace: 5
    start: 8
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
      priorityClassName: high
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: queue
    cpu: 500m
    at: [n3, n3]
    grace: 30
    start: 8
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: queue}
- workload:
    kind: StatefulSet
    name: web
    cpu: 1000m
    at: [n3]
    grace: 2
    start: 1
    stop: 60
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
    spec: {podManagementPolicy: Parallel}
