about: Random cluster 116.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: c
    labels: {pool: general}
  n4:
    cpu: 4
    zone: c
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
    cpu: 500m
    at: [n1, n3, n2]
    grace: 30
    start: 3
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- pdb: {name: worker, minAvailable: 50%}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n1, n4]
    grace: 10
    start: 3
    stop: 0
    pod: {}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n4, n1]
    grace: 5
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- pdb: {name: web, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: cache
    cpu: 500m
    at: [n4, n3]
    grace: 2
    start: 1
    stop: 2
    pod: {}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n2, n3, n4, n1]
    grace: 2
    start: 1
    stop: 2
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8004}
- workload:
    kind: StatefulSet
    name: search
    cpu: 100m
    at: [n1]
    grace: 10
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: search, maxUnavailable: 1}
