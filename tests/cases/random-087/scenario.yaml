about: Random cluster 87.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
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
    name: queue
    cpu: 1000m
    at: [n3, n2, n1]
    grace: 5
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n2, n2]
    grace: 10
    start: 1
    stop: 0
    pod: {}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: web, minAvailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n3]
    grace: 5
    start: 8
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 100m
    at: [n2, n1, n3]
    grace: 5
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
- pdb: {name: cache, maxUnavailable: 1}
- {kubectl: annotate pod cache-1 lab/state=crashloop}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n2, n2]
    grace: 10
    start: 3
    stop: 2
    pod:
      nodeSelector: {pool: edge}
