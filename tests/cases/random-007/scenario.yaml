about: Random cluster 7.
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
    labels: {pool: edge}
  n3:
    cpu: 2
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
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
    name: web
    cpu: 100m
    at: [n1, n2]
    grace: 30
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, minAvailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n4, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n4, n2, n1]
    grace: 2
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 1500m
    at: [n1, n1, n4]
    grace: 5
    start: 1
    stop: 60
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: cache, maxUnavailable: 25%}
- {kubectl: annotate pod cache-1 lab/state=crashloop}
- workload:
    kind: Deployment
    name: worker
    cpu: 500m
    at: [n2, n2, n4, n4]
    grace: 10
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
- pdb: {name: worker, maxUnavailable: 1}
