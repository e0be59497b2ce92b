about: Random cluster 2.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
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
    at: [n1, n1]
    grace: 10
    start: 1
    stop: 60
    pod: {}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n1]
    grace: 30
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n1]
    grace: 10
    start: 3
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
