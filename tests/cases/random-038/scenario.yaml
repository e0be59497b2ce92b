about: Random cluster 38.
generated: true
flags: --ignore-daemonsets --timeout 45s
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
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n4:
    cpu: 8
    zone: a
    labels: {pool: edge}
  n5:
    cpu: 4
    zone: a
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-search-0, zone: c}
- volume: {claim: data-search-1, zone: a}
- workload:
    kind: StatefulSet
    name: search
    cpu: 100m
    at: [n3, n2]
    grace: 5
    start: 1
    stop: 2
    pod: {}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: search, minAvailable: 2}
- workload:
    kind: Deployment
    name: queue
    cpu: 500m
    at: [n5, n3, n5, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n4, n4]
    grace: 10
    start: 1
    stop: 2
    pod:
      nodeSelector: {pool: edge}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n1, n5, n4]
    grace: 30
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
      priorityClassName: high
- pdb: {name: web, minAvailable: 2}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n2, n1]
    grace: 10
    start: 8
    stop: 0
    pod: {}
- pdb: {name: cache, minAvailable: 50%}
- volume: {claim: data-api-0, zone: a}
- volume: {claim: data-api-1, zone: a}
- volume: {claim: data-api-2, zone: a}
- volume: {claim: data-api-3, zone: c}
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n2, n2, n5, n3]
    grace: 10
    start: 1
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
