about: Random cluster 89.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: general}
  n2:
    cpu: 2
    zone: b
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: search
    cpu: 1000m
    at: [n2, n1, n2]
    grace: 2
    start: 8
    stop: 2
    pod: {priorityClassName: high}
    spec: {podManagementPolicy: Parallel}
- {kubectl: annotate pod search-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n1, n1, n1]
    grace: 30
    start: 8
    stop: 0
    pod:
      nodeSelector: {pool: general}
- workload:
    kind: Deployment
    name: db
    cpu: 1500m
    at: [n1]
    grace: 30
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n1]
    grace: 2
    start: 8
    stop: 60
    pod: {}
