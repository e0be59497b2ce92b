about: Random cluster 125.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: c
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n3:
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
    kind: StatefulSet
    name: search
    cpu: 1500m
    at: [n3, n1, n2]
    grace: 2
    start: 8
    stop: 0
    pod: {priorityClassName: high}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n2, n2]
    grace: 5
    start: 3
    stop: 0
    pod:
      nodeSelector: {pool: edge}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n1, n3, n2]
    grace: 5
    start: 3
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: search}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n1, n1]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: db}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n3]
    grace: 30
    start: 3
    stop: 60
    pod: {}
