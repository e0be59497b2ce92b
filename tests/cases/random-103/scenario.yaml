about: Random cluster 103.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
  n4:
    cpu: 2
    zone: b
    labels: {pool: general}
  n5:
    cpu: 8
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
    cpu: 250m
    at: [n3, n3, n5]
    grace: 30
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
        nodeTaintsPolicy: Honor
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n5, n3, n4]
    grace: 30
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n5]
    grace: 30
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- pdb: {name: api, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n3, n5]
    grace: 30
    start: 1
    stop: 60
    pod: {}
- pdb: {name: web, minAvailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n5, n5, n5]
    grace: 2
    start: 8
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: search}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 500m
    at: [n1, n1, n1]
    grace: 5
    start: 3
    stop: 60
    pod:
      nodeSelector: {pool: edge}
