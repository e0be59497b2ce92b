about: Random cluster 35.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 8
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
    cpu: 8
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
    cpu: 1000m
    at: [n1, n4, n4, n2]
    grace: 10
    start: 1
    stop: 0
    pod: {}
- volume: {claim: data-cache-0, zone: b}
- volume: {claim: data-cache-1, zone: b}
- volume: {claim: data-cache-2, zone: b}
- volume: {claim: data-cache-3, zone: a}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 1000m
    at: [n2, n4, n2, n1]
    grace: 30
    start: 8
    stop: 0
    pod: {}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n4, n1, n4]
    grace: 2
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: web}
- pdb: {name: web, minAvailable: 50%}
- volume: {claim: data-queue-0, zone: b}
- volume: {claim: data-queue-1, zone: b}
- volume: {claim: data-queue-2, zone: b}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 100m
    at: [n2, n2, n2]
    grace: 30
    start: 8
    stop: 2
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
- pdb: {name: queue, minAvailable: 1}
