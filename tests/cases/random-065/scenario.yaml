about: Random cluster 65.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n5:
    cpu: 8
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: search
    cpu: 500m
    at: [n3, n1]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: search, maxUnavailable: 50%}
- {kubectl: annotate pod search-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n1, n3, n1, n3]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- pdb: {name: db, minAvailable: 50%}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 1500m
    at: [n5, n2, n2]
    grace: 5
    start: 8
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: worker, maxUnavailable: 25%}
