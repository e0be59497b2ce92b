about: Random cluster 8.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 2
    zone: a
    labels: {pool: general}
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
    name: web
    cpu: 250m
    at: [n3, n1]
    grace: 2
    start: 3
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: web}
      priorityClassName: high
- pdb: {name: web, minAvailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 1500m
    at: [n3, n2]
    grace: 5
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- workload:
    kind: StatefulSet
    name: api
    cpu: 250m
    at: [n3, n3]
    grace: 30
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: api}
        nodeTaintsPolicy: Honor
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n1, n3, n2]
    grace: 2
    start: 3
    stop: 2
    pod: {}
- pdb: {name: worker, minAvailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 500m
    at: [n3, n3, n3]
    grace: 5
    start: 8
    stop: 60
    pod:
      nodeSelector: {pool: general}
- pdb: {name: db, maxUnavailable: 1}
