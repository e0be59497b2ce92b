about: Random cluster 79.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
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
    name: queue
    cpu: 100m
    at: [n1, n3]
    grace: 10
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 250m
    at: [n3, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n3, n3]
    grace: 5
    start: 3
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: cache}
- pdb: {name: cache, minAvailable: 2}
