about: Random cluster 27.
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
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 8
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n4:
    cpu: 8
    zone: b
    labels: {pool: general}
  n5:
    cpu: 4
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
    name: queue
    cpu: 250m
    at: [n2, n3, n4]
    grace: 30
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 500m
    at: [n5, n1]
    grace: 2
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n2, n4, n5, n5]
    grace: 5
    start: 1
    stop: 2
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: worker, maxUnavailable: 1}
