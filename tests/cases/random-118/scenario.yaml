about: Random cluster 118.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 8
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-worker-0, zone: a}
- volume: {claim: data-worker-1, zone: a}
- volume: {claim: data-worker-2, zone: a}
- volume: {claim: data-worker-3, zone: a}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 1000m
    at: [n2, n3, n2, n3]
    grace: 10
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
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 250m
    at: [n3, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: api
    cpu: 1500m
    at: [n2]
    grace: 30
    start: 1
    stop: 0
    pod:
      nodeSelector: {pool: edge}
- workload:
    kind: Deployment
    name: queue
    cpu: 500m
    at: [n1, n3, n3]
    grace: 5
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: queue}
        nodeTaintsPolicy: Honor
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n2, n2, n1, n3]
    grace: 10
    start: 1
    stop: 60
    pod: {}
- pdb: {name: cache, minAvailable: 2}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n1, n1, n1]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- pdb: {name: db, minAvailable: 2}
