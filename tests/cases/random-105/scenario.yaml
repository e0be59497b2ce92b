about: Random cluster 105.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
- [n3, n4]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 8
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
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n3, n1, n4]
    grace: 10
    start: 8
    stop: 60
    pod: {}
- pdb: {name: search, minAvailable: 2}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n4, n2]
    grace: 30
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: search}
