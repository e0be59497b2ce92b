about: Random cluster 20.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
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
    at: [n3, n3]
    grace: 2
    start: 1
    stop: 0
    pod: {}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n3, n3]
    grace: 5
    start: 1
    stop: 2
    pod: {}
- pdb: {name: worker, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n1]
    grace: 30
    start: 1
    stop: 60
    pod: {}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
      priorityClassName: high
- pdb: {name: queue, maxUnavailable: 1}
