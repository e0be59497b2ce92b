about: Random cluster 1009. With shared. With probe. With job.
generated: true
flags: --ignore-daemonsets --timeout 60s --force
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 2
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: search
    cpu: 1500m
    at: [n2, n2]
    grace: 5
    start: 3
    stop: 0
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
    labels: {tier: shared}
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n2, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    labels: {tier: shared}
- workload:
    kind: Deployment
    name: queue
    cpu: 500m
    at: [n1, n1]
    grace: 10
    start: 1
    stop: 2
    pod: {}
    container:
      readinessProbe:
        tcpSocket: {port: 80}
        initialDelaySeconds: 6
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n1, n3, n1]
    grace: 5
    start: 8
    stop: 0
    pod: {}
    labels: {tier: shared}
- pdb:
    name: shared
    selector:
      matchLabels: {tier: shared}
    maxUnavailable: 1
- workload:
    kind: Job
    name: job
    cpu: '0'
    grace: 5
    at: [n1, n1]
- pdb: {name: job, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
