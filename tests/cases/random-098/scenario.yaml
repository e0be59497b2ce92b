about: Random cluster 98.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 2
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n3, n2]
    grace: 30
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n2, n3]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
      priorityClassName: high
- workload:
    kind: Deployment
    name: worker
    cpu: 250m
    at: [n3]
    grace: 2
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: cache
    cpu: 500m
    at: [n3, n2]
    grace: 10
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- pdb: {name: cache, minAvailable: 50%}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n2, n2, n3]
    grace: 30
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 50%}
