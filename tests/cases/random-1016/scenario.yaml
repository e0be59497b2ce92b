about: Random cluster 1016. With crashing. With shared. With cordon.
generated: true
flags: --ignore-daemonsets --timeout 45s --force
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 2
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n4:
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
    cpu: 100m
    at: [n3, n3]
    grace: 5
    start: 8
    stop: 2
    pod: {}
- pdb: {name: worker, minAvailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n4, n4, n4]
    grace: 5
    start: 8
    stop: 2
    pod:
      nodeSelector: {pool: general}
      priorityClassName: high
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n4]
    grace: 2
    start: 3
    stop: 60
    pod: {}
    labels: {tier: shared}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n4, n1, n2]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- pdb: {name: queue, minAvailable: 1}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n1, n4]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
- pdb:
    name: shared
    selector:
      matchLabels: {tier: shared}
    maxUnavailable: 25%
- {kubectl: cordon n3}
