about: Random cluster 92.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 2
    zone: b
    labels: {pool: general}
  n3:
    cpu: 2
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
    cpu: 2
    zone: a
    labels: {pool: edge}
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
    name: search
    cpu: 250m
    at: [n5, n1]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n5, n1, n4]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n1, n1, n2]
    grace: 2
    start: 1
    stop: 0
    pod: {}
