about: Random cluster 95.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 8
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
    name: db
    cpu: 1500m
    at: [n2]
    grace: 2
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n3, n2]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- pdb: {name: api, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: search
    cpu: 250m
    at: [n2]
    grace: 10
    start: 8
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n2, n2, n3, n3]
    grace: 10
    start: 1
    stop: 0
    pod: {}
- pdb: {name: queue, minAvailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 1500m
    at: [n2, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
