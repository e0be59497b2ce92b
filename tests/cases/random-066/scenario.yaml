about: Random cluster 66.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 8
    zone: b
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
    cpu: 1500m
    at: [n1, n1]
    grace: 30
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
        nodeTaintsPolicy: Honor
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n1]
    grace: 5
    start: 3
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- pdb: {name: web, maxUnavailable: 1}
