about: Random cluster 14.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: c
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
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
    name: db
    cpu: 1500m
    at: [n1]
    grace: 5
    start: 8
    stop: 2
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 1500m
    at: [n1, n2, n2]
    grace: 30
    start: 8
    stop: 2
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
      priorityClassName: high
- pdb: {name: cache, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: search
    cpu: 250m
    at: [n1]
    grace: 2
    start: 1
    stop: 60
    pod: {}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 500m
    at: [n1]
    grace: 30
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n1, n1, n1, n1]
    grace: 10
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 1}
