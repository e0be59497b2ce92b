about: Random cluster 106.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n4:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n5:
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
    at: [n2, n2, n2]
    grace: 10
    start: 8
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n2, n5, n3]
    grace: 30
    start: 1
    stop: 60
    pod: {}
- pdb: {name: api, minAvailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 1000m
    at: [n1, n3, n2]
    grace: 2
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n1, n4, n5]
    grace: 30
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
- pdb: {name: cache, maxUnavailable: 1}
