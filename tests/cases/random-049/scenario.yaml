about: Random cluster 49.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 8
    zone: c
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n2, n1, n2, n1]
    grace: 2
    start: 3
    stop: 60
    pod: {}
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 250m
    at: [n1, n1, n1, n1]
    grace: 30
    start: 3
    stop: 60
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: web
    cpu: 250m
    at: [n2, n2]
    grace: 10
    start: 1
    stop: 60
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
