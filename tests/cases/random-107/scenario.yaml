about: Random cluster 107.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 2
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
    name: api
    cpu: 100m
    at: [n1, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: api, maxUnavailable: 1}
- volume: {claim: data-worker-0, zone: b}
- volume: {claim: data-worker-1, zone: a}
- volume: {claim: data-worker-2, zone: a}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n3, n2, n2]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: api}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: worker, minAvailable: 1}
- {kubectl: annotate pod worker-1 lab/state=crashloop}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n3, n1]
    grace: 5
    start: 3
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n2, n3]
    grace: 5
    start: 3
    stop: 2
    pod: {}
- pdb: {name: web, minAvailable: 1}
- volume: {claim: data-cache-0, zone: a}
- volume: {claim: data-cache-1, zone: a}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 500m
    at: [n2, n2]
    grace: 2
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: cache, maxUnavailable: 1}
