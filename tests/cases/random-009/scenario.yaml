about: Random cluster 9.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 2
    zone: b
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 8
    zone: c
    labels: {pool: general}
  n4:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n5:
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
    name: web
    cpu: 250m
    at: [n3]
    grace: 10
    start: 1
    stop: 2
    pod:
      nodeSelector: {pool: general}
- pdb: {name: web, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n1, n1]
    grace: 30
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: search, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: cache
    cpu: 1000m
    at: [n3, n5, n4]
    grace: 5
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n4, n5, n3]
    grace: 5
    start: 8
    stop: 0
    pod: {}
- pdb: {name: worker, minAvailable: 1}
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n1, n1, n5]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
