about: Random cluster 72.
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
    cpu: 8
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n2, n2]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- pdb: {name: cache, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: api
    cpu: 1000m
    at: [n2]
    grace: 5
    start: 3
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
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n1, n2]
    grace: 2
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: web, maxUnavailable: 1}
