about: Random cluster 18.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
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
    kind: StatefulSet
    name: worker
    cpu: 1500m
    at: [n3, n2]
    grace: 5
    start: 1
    stop: 2
    pod:
      nodeSelector: {pool: general}
    container:
      ports:
      - {containerPort: 80, hostPort: 8000}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 1500m
    at: [n1, n2, n3]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n2, n1, n3]
    grace: 2
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
