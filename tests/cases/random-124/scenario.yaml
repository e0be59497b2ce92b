about: Random cluster 124.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1, n2]
- [n3, n4]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n4:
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
    kind: StatefulSet
    name: api
    cpu: 1000m
    at: [n2, n2, n4]
    grace: 2
    start: 8
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: api}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: api, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n4, n1, n3]
    grace: 5
    start: 8
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: search, minAvailable: 2}
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n3, n3, n1]
    grace: 10
    start: 3
    stop: 0
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n1, n4, n2, n3]
    grace: 10
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
      priorityClassName: high
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n2, n3]
    grace: 5
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: worker, maxUnavailable: 25%}
