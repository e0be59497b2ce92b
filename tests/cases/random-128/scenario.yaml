about: Random cluster 128.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1, n2]
- [n3]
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
    labels: {pool: edge}
  n3:
    cpu: 8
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
    cpu: 1000m
    at: [n2]
    grace: 10
    start: 1
    stop: 2
    pod: {}
- workload:
    kind: StatefulSet
    name: search
    cpu: 1500m
    at: [n3, n3, n3]
    grace: 5
    start: 1
    stop: 60
    pod: {}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n2, n3]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- pdb: {name: cache, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n3, n3, n2]
    grace: 2
    start: 8
    stop: 0
    pod: {priorityClassName: high}
- pdb: {name: api, maxUnavailable: 25%}
