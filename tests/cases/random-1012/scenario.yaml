about: Random cluster 1012. With cordon. With bare.
generated: true
flags: --ignore-daemonsets --timeout 60s --force
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
  n4:
    cpu: 2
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
    at: [n2, n3, n2]
    grace: 2
    start: 1
    stop: 0
    pod: {}
- pdb: {name: worker, minAvailable: 50%}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n2, n2]
    grace: 30
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: api}
        nodeTaintsPolicy: Honor
      priorityClassName: high
- workload:
    kind: Deployment
    name: search
    cpu: 250m
    at: [n3, n4, n2]
    grace: 30
    start: 1
    stop: 60
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- pdb: {name: search, minAvailable: 2}
- workload:
    kind: Deployment
    name: cache
    cpu: 1000m
    at: [n4, n3]
    grace: 10
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- {kubectl: cordon n4}
- workload:
    kind: Pod
    name: bare
    cpu: '0'
    grace: 5
    at: [n3]
