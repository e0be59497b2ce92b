about: Random cluster 55.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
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
    cpu: 100m
    at: [n1, n1]
    grace: 10
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n1, n2, n1]
    grace: 5
    start: 3
    stop: 0
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n2, n2, n1]
    grace: 5
    start: 1
    stop: 2
    pod: {}
- pdb: {name: worker, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1]
    grace: 10
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
