about: Random cluster 26.
generated: true
flags: --ignore-daemonsets --timeout 90s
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
    cpu: 100m
    at: [n3, n3, n3]
    grace: 2
    start: 1
    stop: 0
    pod: {}
- pdb: {name: search, maxUnavailable: 1}
- volume: {claim: data-api-0, zone: b}
- volume: {claim: data-api-1, zone: a}
- volume: {claim: data-api-2, zone: a}
- workload:
    kind: StatefulSet
    name: api
    cpu: 500m
    at: [n3, n1, n2]
    grace: 30
    start: 8
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
      priorityClassName: high
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: api, maxUnavailable: 1}
