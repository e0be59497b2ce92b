about: Random cluster 69.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 8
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
    at: [n1, n2, n2]
    grace: 5
    start: 8
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n2, n1, n2]
    grace: 10
    start: 1
    stop: 2
    pod: {}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 250m
    at: [n1, n2]
    grace: 10
    start: 1
    stop: 2
    pod: {}
- pdb: {name: search, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n2, n1, n2]
    grace: 10
    start: 1
    stop: 0
    pod: {}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n2, n2, n2]
    grace: 2
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- volume: {claim: data-api-0, zone: a}
- volume: {claim: data-api-1, zone: b}
- workload:
    kind: StatefulSet
    name: api
    cpu: 250m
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
              matchLabels: {app: web}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: api, minAvailable: 50%}
