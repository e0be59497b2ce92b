about: Random cluster 63.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
  n5:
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
    name: worker
    cpu: 100m
    at: [n1]
    grace: 2
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
        nodeTaintsPolicy: Honor
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n5, n1, n2, n3]
    grace: 2
    start: 1
    stop: 60
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- pdb: {name: queue, maxUnavailable: 2}
- workload:
    kind: Deployment
    name: search
    cpu: 250m
    at: [n3, n2]
    grace: 5
    start: 3
    stop: 0
    pod:
      nodeSelector: {pool: edge}
- pdb: {name: search, maxUnavailable: 1}
