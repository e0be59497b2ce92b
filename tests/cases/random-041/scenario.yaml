about: Random cluster 41.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 2
    zone: c
    labels: {pool: general}
  n4:
    cpu: 4
    zone: c
    labels: {pool: general}
  n5:
    cpu: 8
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n3]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n2, n1, n3]
    grace: 2
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- pdb: {name: search, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: api
    cpu: 500m
    at: [n1, n4, n4, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: api}
        nodeTaintsPolicy: Honor
- workload:
    kind: StatefulSet
    name: web
    cpu: 100m
    at: [n3, n2, n2, n3]
    grace: 5
    start: 3
    stop: 60
    pod: {priorityClassName: high}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: web, minAvailable: 1}
