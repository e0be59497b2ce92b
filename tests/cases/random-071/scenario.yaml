about: Random cluster 71.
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
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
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
    name: search
    cpu: 100m
    at: [n1, n3]
    grace: 5
    start: 8
    stop: 2
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: search}
      priorityClassName: high
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n3, n4, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: queue, minAvailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n1, n3, n4]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: api, minAvailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n3, n4]
    grace: 30
    start: 3
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- pdb: {name: worker, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n3, n4, n3]
    grace: 5
    start: 8
    stop: 0
    pod: {}
- pdb: {name: cache, maxUnavailable: 2}
