about: Random cluster 114.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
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
    name: cache
    cpu: 1500m
    at: [n1]
    grace: 5
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n3, n1]
    grace: 2
    start: 1
    stop: 2
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n1, n3, n1]
    grace: 5
    start: 3
    stop: 0
    pod: {priorityClassName: high}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: db
    cpu: 250m
    at: [n3, n2]
    grace: 10
    start: 1
    stop: 2
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
    spec: {podManagementPolicy: Parallel}
- workload:
    kind: Deployment
    name: api
    cpu: 1000m
    at: [n3]
    grace: 5
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
