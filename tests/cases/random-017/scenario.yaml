about: Random cluster 17.
generated: true
flags: --ignore-daemonsets --timeout 60s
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
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
  n5:
    cpu: 4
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
    name: db
    cpu: 1000m
    at: [n3, n1, n4, n3]
    grace: 2
    start: 3
    stop: 2
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n5, n2, n3]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- pdb: {name: cache, maxUnavailable: 1}
