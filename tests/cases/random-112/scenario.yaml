about: Random cluster 112.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n5:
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
    kind: Deployment
    name: web
    cpu: 100m
    at: [n4, n5]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- workload:
    kind: Deployment
    name: worker
    cpu: 250m
    at: [n2, n1, n3, n5]
    grace: 30
    start: 8
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: worker, maxUnavailable: 1}
