about: Random cluster 24.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: general}
  n2:
    cpu: 2
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 2
    zone: a
    labels: {pool: general}
  n4:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n5:
    cpu: 2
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
    name: db
    cpu: 100m
    at: [n3, n5]
    grace: 2
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: db}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n2, n1, n5]
    grace: 10
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n1, n2]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- volume: {claim: data-worker-0, zone: a}
- volume: {claim: data-worker-1, zone: a}
- volume: {claim: data-worker-2, zone: a}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 250m
    at: [n2, n3, n3]
    grace: 10
    start: 8
    stop: 60
    pod: {}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: worker, maxUnavailable: 1}
