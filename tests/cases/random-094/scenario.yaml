about: Random cluster 94.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n2, n1, n1]
    grace: 5
    start: 3
    stop: 2
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- volume: {claim: data-cache-0, zone: b}
- volume: {claim: data-cache-1, zone: b}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 100m
    at: [n1, n2]
    grace: 30
    start: 1
    stop: 60
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: cache, minAvailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1500m
    at: [n2, n1]
    grace: 10
    start: 1
    stop: 60
    pod: {}
- pdb: {name: worker, minAvailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n1, n2]
    grace: 10
    start: 3
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 1}
