about: Random cluster 11.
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
    cpu: 8
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
    cpu: 2
    zone: b
    labels: {pool: general}
  n5:
    cpu: 8
    zone: a
    labels: {pool: edge}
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
    name: api
    cpu: 100m
    at: [n2, n4]
    grace: 5
    start: 3
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n1, n1, n1, n1]
    grace: 10
    start: 1
    stop: 2
    pod: {}
- pdb: {name: worker, minAvailable: 2}
