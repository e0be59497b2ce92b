about: Random cluster 104.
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
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: web
    cpu: 1000m
    at: [n1, n1]
    grace: 5
    start: 3
    stop: 0
    pod: {}
- pdb: {name: web, minAvailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 250m
    at: [n1, n1, n1, n1]
    grace: 2
    start: 1
    stop: 60
    pod: {}
- volume: {claim: data-db-0, zone: a}
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n1]
    grace: 2
    start: 1
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
