about: Random cluster 96.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n2:
    cpu: 4
    zone: c
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 8
    zone: c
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
    cpu: 500m
    at: [n3, n4, n4]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: cache, minAvailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n4, n3]
    grace: 30
    start: 3
    stop: 60
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: db, minAvailable: 1}
- volume: {claim: data-api-0, zone: c}
- volume: {claim: data-api-1, zone: b}
- volume: {claim: data-api-2, zone: c}
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n2, n3, n4]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: api, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: search
    cpu: 250m
    at: [n4, n2, n3]
    grace: 30
    start: 1
    stop: 2
    pod: {priorityClassName: high}
- workload:
    kind: Deployment
    name: worker
    cpu: 500m
    at: [n2, n4, n3]
    grace: 10
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
