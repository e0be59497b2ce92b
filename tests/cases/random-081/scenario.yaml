about: Random cluster 81.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: a
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
    cpu: 8
    zone: c
    labels: {pool: edge}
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
    name: search
    cpu: 250m
    at: [n2, n2]
    grace: 2
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: search}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n4, n2, n1]
    grace: 10
    start: 8
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n5, n4, n1, n2]
    grace: 10
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
