about: Random cluster 50.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 2
    zone: b
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
  n5:
    cpu: 8
    zone: a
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
    at: [n1, n4, n5]
    grace: 30
    start: 3
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: search
    cpu: 1000m
    at: [n4, n5, n3]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: worker}
      priorityClassName: high
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n1, n1]
    grace: 2
    start: 8
    stop: 0
    pod:
      nodeSelector: {pool: edge}
      priorityClassName: high
- pdb: {name: cache, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n5, n4, n1]
    grace: 10
    start: 8
    stop: 0
    pod: {}
- pdb: {name: web, maxUnavailable: 2}
