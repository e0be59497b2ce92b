about: Random cluster 121.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 8
    zone: a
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
    cpu: 100m
    at: [n2, n2]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 250m
    at: [n1]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n1, n2]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 2}
- volume: {claim: data-cache-0, zone: a}
- volume: {claim: data-cache-1, zone: b}
- volume: {claim: data-cache-2, zone: a}
- volume: {claim: data-cache-3, zone: b}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 250m
    at: [n2, n1, n2, n1]
    grace: 10
    start: 3
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
    spec:
      podManagementPolicy: Parallel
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
    cpu: 100m
    at: [n1, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
