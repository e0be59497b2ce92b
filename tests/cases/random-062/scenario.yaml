about: Random cluster 62.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: general}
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
    name: queue
    cpu: 500m
    at: [n1, n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
      priorityClassName: high
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n1, n1]
    grace: 2
    start: 1
    stop: 60
    pod: {}
- pdb: {name: web, maxUnavailable: 2}
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n1]
    grace: 5
    start: 3
    stop: 2
    pod: {}
    spec: {podManagementPolicy: Parallel}
