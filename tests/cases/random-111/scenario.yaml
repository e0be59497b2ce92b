about: Random cluster 111.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n2, n1]
    grace: 30
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: worker, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n3, n3, n1]
    grace: 2
    start: 1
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
    name: db
    cpu: 1000m
    at: [n3, n1]
    grace: 5
    start: 1
    stop: 2
    pod: {}
