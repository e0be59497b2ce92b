about: Random cluster 1013. With tolerant. With crashing. With job.
generated: true
flags: --ignore-daemonsets --timeout 60s --force --force
batches:
- [n1, n2]
- [n3, n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 4
    zone: b
    labels: {pool: general}
  n5:
    cpu: 4
    zone: b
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
    cpu: 1000m
    at: [n3]
    grace: 2
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- workload:
    kind: StatefulSet
    name: search
    cpu: 250m
    at: [n3, n4]
    grace: 10
    start: 3
    stop: 60
    pod:
      tolerations:
      - {operator: Exists}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: search, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n5, n5, n3]
    grace: 5
    start: 1
    stop: 2
    pod: {}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n5, n5]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
- workload:
    kind: Job
    name: job
    cpu: '0'
    grace: 5
    at: [n1, n5]
- pdb: {name: job, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
