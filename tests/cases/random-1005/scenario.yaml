about: Random cluster 1005. With prestop. With bare.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s --force
batches:
- [n1, n2]
- [n3, n4]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 2
    zone: a
    labels: {pool: general}
  n4:
    cpu: 4
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n5:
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
    name: worker
    cpu: 500m
    at: [n3]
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
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n5, n1]
    grace: 2
    start: 8
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
      priorityClassName: high
- pdb: {name: search, maxUnavailable: 25%}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 1500m
    at: [n2, n3, n1]
    grace: 10
    start: 1
    stop: 60
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n2]
    grace: 2
    start: 8
    stop: 60
    pod: {}
    container:
      lifecycle:
        preStop:
          sleep: {seconds: 2}
- workload:
    kind: Pod
    name: bare
    cpu: '0'
    grace: 5
    at: [n4]
