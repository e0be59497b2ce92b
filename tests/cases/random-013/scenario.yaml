about: Random cluster 13.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n3:
    cpu: 2
    zone: a
    labels: {pool: edge}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n3, n1, n3, n3]
    grace: 30
    start: 8
    stop: 60
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n4, n3]
    grace: 5
    start: 3
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- pdb: {name: db, maxUnavailable: 1}
