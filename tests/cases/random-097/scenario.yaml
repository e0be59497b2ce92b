about: Random cluster 97.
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
    cpu: 8
    zone: a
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
    kind: Deployment
    name: api
    cpu: 1000m
    at: [n3, n1]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: api}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n1]
    grace: 2
    start: 8
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n2, n1]
    grace: 2
    start: 8
    stop: 0
    pod: {}
- pdb: {name: worker, minAvailable: 50%}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n1, n1, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: search, maxUnavailable: 25%}
