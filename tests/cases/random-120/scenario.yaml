about: Random cluster 120.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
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
    name: db
    cpu: 100m
    at: [n3, n2, n2, n3]
    grace: 2
    start: 1
    stop: 60
    pod: {}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n2, n3]
    grace: 5
    start: 3
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: api}
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n1]
    grace: 5
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n3]
    grace: 30
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: queue}
