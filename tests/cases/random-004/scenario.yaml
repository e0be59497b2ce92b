about: Random cluster 4.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 2
    zone: b
    labels: {pool: general}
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
    name: worker
    cpu: 1500m
    at: [n1, n2]
    grace: 2
    start: 8
    stop: 2
    pod: {}
- pdb: {name: worker, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: search
    cpu: 500m
    at: [n1]
    grace: 10
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- pdb: {name: search, minAvailable: 1}
