about: Random cluster 91.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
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
    name: worker
    cpu: 1000m
    at: [n2, n1]
    grace: 10
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n2, n1]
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
- pdb: {name: cache, minAvailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n2, n1]
    grace: 30
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: api, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n1, n2]
    grace: 2
    start: 8
    stop: 60
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- pdb: {name: queue, maxUnavailable: 2}
