about: Random cluster 58.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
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
    cpu: 100m
    at: [n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n1, n2, n3]
    grace: 30
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 500m
    at: [n1]
    grace: 5
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: cache}
        nodeTaintsPolicy: Honor
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: cache, maxUnavailable: 1}
- {kubectl: annotate pod cache-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n1]
    grace: 5
    start: 8
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: queue, minAvailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n2, n2]
    grace: 2
    start: 1
    stop: 0
    pod: {}
