about: Random cluster 40.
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
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: c
    labels: {pool: edge}
  n4:
    cpu: 4
    zone: b
    labels: {pool: general}
  n5:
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
    at: [n5, n1, n2]
    grace: 5
    start: 3
    stop: 0
    pod: {}
- pdb: {name: search, minAvailable: 1}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 100m
    at: [n5, n4]
    grace: 10
    start: 1
    stop: 60
    pod: {}
    spec: {podManagementPolicy: Parallel}
- volume: {claim: data-web-0, zone: b}
- volume: {claim: data-web-1, zone: b}
- volume: {claim: data-web-2, zone: b}
- workload:
    kind: StatefulSet
    name: web
    cpu: 1500m
    at: [n2, n2, n4]
    grace: 2
    start: 3
    stop: 0
    pod:
      nodeSelector: {pool: general}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n3, n1, n5]
    grace: 5
    start: 3
    stop: 60
    pod: {}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 500m
    at: [n4, n5, n4]
    grace: 5
    start: 8
    stop: 0
    pod: {}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n4, n5]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8005}
- pdb: {name: api, maxUnavailable: 1}
