about: Random cluster 83.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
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
    cpu: 2
    zone: a
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: search
    cpu: 1500m
    at: [n5, n2]
    grace: 30
    start: 8
    stop: 0
    pod:
      nodeSelector: {pool: general}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: search, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n5, n4]
    grace: 2
    start: 8
    stop: 60
    pod: {priorityClassName: high}
- pdb: {name: api, minAvailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n2, n3, n4]
    grace: 30
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: queue, minAvailable: 2}
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n4]
    grace: 2
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: db}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 500m
    at: [n4, n2, n2]
    grace: 2
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n4, n2, n3]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: cache, minAvailable: 50%}
