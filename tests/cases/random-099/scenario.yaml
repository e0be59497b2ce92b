about: Random cluster 99.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 2
    zone: b
    labels: {pool: edge}
  n3:
    cpu: 8
    zone: b
    labels: {pool: general}
  n4:
    cpu: 8
    zone: b
    labels: {pool: general}
  n5:
    cpu: 4
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: search
    cpu: 100m
    at: [n2, n5]
    grace: 30
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: search, maxUnavailable: 1}
- {kubectl: annotate pod search-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: web
    cpu: 250m
    at: [n2]
    grace: 10
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: cache
    cpu: 1500m
    at: [n2, n5]
    grace: 30
    start: 3
    stop: 0
    pod: {}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 250m
    at: [n3, n4]
    grace: 2
    start: 8
    stop: 2
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- pdb: {name: db, minAvailable: 50%}
- volume: {claim: data-api-0, zone: b}
- volume: {claim: data-api-1, zone: a}
- volume: {claim: data-api-2, zone: b}
- volume: {claim: data-api-3, zone: b}
- workload:
    kind: StatefulSet
    name: api
    cpu: 250m
    at: [n4, n1, n4, n3]
    grace: 10
    start: 1
    stop: 2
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
    kind: Deployment
    name: worker
    cpu: 500m
    at: [n5, n5, n5]
    grace: 5
    start: 3
    stop: 2
    pod:
      nodeSelector: {pool: edge}
- pdb: {name: worker, minAvailable: 1}
