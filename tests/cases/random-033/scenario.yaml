about: Random cluster 33.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 8
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 8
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
    cpu: 1000m
    at: [n1, n3]
    grace: 2
    start: 1
    stop: 2
    pod: {}
- pdb: {name: db, minAvailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 1500m
    at: [n2]
    grace: 30
    start: 3
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
