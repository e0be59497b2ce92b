about: Random cluster 113.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 2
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
    name: db
    cpu: 250m
    at: [n2, n1]
    grace: 30
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- pdb: {name: db, minAvailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n2, n1]
    grace: 30
    start: 8
    stop: 0
    pod: {}
- pdb: {name: worker, maxUnavailable: 50%}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 1500m
    at: [n1]
    grace: 2
    start: 8
    stop: 0
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n2, n1, n1]
    grace: 10
    start: 3
    stop: 60
    pod: {}
