about: Random cluster 23.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
    cpu: 4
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
    name: worker
    cpu: 250m
    at: [n4, n2, n4]
    grace: 5
    start: 8
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: worker}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: web
    cpu: 100m
    at: [n2, n1, n2]
    grace: 2
    start: 8
    stop: 2
    pod: {}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n4]
    grace: 30
    start: 1
    stop: 60
    pod: {}
