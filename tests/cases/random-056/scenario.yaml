about: Random cluster 56.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n2:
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
    kind: Deployment
    name: search
    cpu: 100m
    at: [n2, n1]
    grace: 10
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: search}
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n1, n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {priorityClassName: high}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 250m
    at: [n1, n1, n1]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: queue, maxUnavailable: 50%}
- {kubectl: annotate pod queue-2 lab/state=crashloop}
- workload:
    kind: Deployment
    name: api
    cpu: 1500m
    at: [n1, n2]
    grace: 30
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: api}
- pdb: {name: api, minAvailable: 2}
