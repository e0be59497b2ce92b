about: Random cluster 102.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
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
    cpu: 4
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 8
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
    name: api
    cpu: 1000m
    at: [n3, n1]
    grace: 10
    start: 8
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: api}
        nodeTaintsPolicy: Honor
- workload:
    kind: Deployment
    name: queue
    cpu: 500m
    at: [n2, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- pdb: {name: queue, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n1, n3, n2]
    grace: 30
    start: 8
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n2, n1, n3]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n2, n3, n1]
    grace: 5
    start: 1
    stop: 60
    pod: {}
- pdb: {name: cache, minAvailable: 1}
