about: Random cluster 46.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 8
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
- volume: {claim: data-search-0, zone: a}
- workload:
    kind: StatefulSet
    name: search
    cpu: 1500m
    at: [n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
      priorityClassName: high
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- volume: {claim: data-web-0, zone: a}
- volume: {claim: data-web-1, zone: a}
- workload:
    kind: StatefulSet
    name: web
    cpu: 250m
    at: [n1, n1]
    grace: 10
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n1]
    grace: 5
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
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n1, n1]
    grace: 10
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: api, maxUnavailable: 2}
