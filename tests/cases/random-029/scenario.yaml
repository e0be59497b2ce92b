about: Random cluster 29.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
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
    zone: a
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
    name: search
    cpu: 100m
    at: [n1, n1]
    grace: 10
    start: 8
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n1, n1]
    grace: 2
    start: 8
    stop: 60
    pod: {}
- pdb: {name: api, minAvailable: 2}
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n1]
    grace: 10
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n1]
    grace: 5
    start: 3
    stop: 2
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
    cpu: 500m
    at: [n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
        nodeTaintsPolicy: Honor
