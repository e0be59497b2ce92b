about: Random cluster 57.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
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
    name: web
    cpu: 1500m
    at: [n2, n1, n2]
    grace: 30
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: web, maxUnavailable: 50%}
- volume: {claim: data-search-0, zone: a}
- volume: {claim: data-search-1, zone: b}
- workload:
    kind: StatefulSet
    name: search
    cpu: 100m
    at: [n1, n2]
    grace: 10
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- volume: {claim: data-api-0, zone: a}
- volume: {claim: data-api-1, zone: a}
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n1, n1]
    grace: 5
    start: 1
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
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n1, n2, n2]
    grace: 30
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n2, n2, n1]
    grace: 30
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: queue, maxUnavailable: 1}
