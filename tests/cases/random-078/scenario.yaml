about: Random cluster 78.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 4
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
    name: cache
    cpu: 100m
    at: [n3, n3, n3]
    grace: 5
    start: 3
    stop: 2
    pod:
      nodeSelector: {pool: general}
- workload:
    kind: Deployment
    name: db
    cpu: 500m
    at: [n3]
    grace: 10
    start: 3
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n2]
    grace: 2
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
- volume: {claim: data-api-0, zone: b}
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n2]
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
- pdb: {name: api, maxUnavailable: 1}
