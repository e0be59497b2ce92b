about: Random cluster 75.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n3:
    cpu: 2
    zone: b
    labels: {pool: general}
  n4:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n5:
    cpu: 4
    zone: b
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
    at: [n1, n3, n3]
    grace: 2
    start: 1
    stop: 2
    pod: {priorityClassName: high}
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 1500m
    at: [n5, n4]
    grace: 2
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
      priorityClassName: high
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 500m
    at: [n1, n3]
    grace: 10
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n5, n3, n2]
    grace: 30
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- pdb: {name: queue, maxUnavailable: 1}
- volume: {claim: data-web-0, zone: b}
- workload:
    kind: StatefulSet
    name: web
    cpu: 250m
    at: [n4]
    grace: 5
    start: 1
    stop: 60
    pod:
      nodeSelector: {pool: edge}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
