about: Random cluster 76.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
  n4:
    cpu: 2
    zone: b
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n2]
    grace: 5
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: search}
- workload:
    kind: Deployment
    name: api
    cpu: 500m
    at: [n4, n3, n2]
    grace: 2
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n2, n2, n4, n2]
    grace: 30
    start: 8
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: search}
- pdb: {name: db, minAvailable: 2}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n2, n2, n3, n3]
    grace: 5
    start: 1
    stop: 0
    pod:
      nodeSelector: {pool: general}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n3, n4, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: web, maxUnavailable: 50%}
