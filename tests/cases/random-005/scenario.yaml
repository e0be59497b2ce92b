about: Random cluster 5.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n2:
    cpu: 2
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 2
    zone: a
    labels: {pool: edge}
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
    at: [n2, n2, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n3, n3, n4]
    grace: 5
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
      priorityClassName: high
- workload:
    kind: StatefulSet
    name: web
    cpu: 100m
    at: [n3, n3, n3]
    grace: 5
    start: 8
    stop: 2
    pod:
      nodeSelector: {pool: general}
    spec: {podManagementPolicy: OrderedReady}
