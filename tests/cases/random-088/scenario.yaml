about: Random cluster 88.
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
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 2
    zone: c
    labels: {pool: general}
  n3:
    cpu: 2
    zone: a
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
  n5:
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
    kind: StatefulSet
    name: api
    cpu: 500m
    at: [n3, n5]
    grace: 10
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: api}
        nodeTaintsPolicy: Honor
    spec: {podManagementPolicy: Parallel}
- pdb: {name: api, maxUnavailable: 1}
- {kubectl: annotate pod api-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n4, n4]
    grace: 10
    start: 1
    stop: 2
    pod: {}
- pdb: {name: web, maxUnavailable: 50%}
