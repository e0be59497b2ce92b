about: Random cluster 39.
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
    cpu: 8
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
    name: db
    cpu: 500m
    at: [n1, n3, n3]
    grace: 5
    start: 1
    stop: 60
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- volume: {claim: data-web-0, zone: b}
- volume: {claim: data-web-1, zone: b}
- workload:
    kind: StatefulSet
    name: web
    cpu: 250m
    at: [n2, n2]
    grace: 5
    start: 3
    stop: 0
    pod:
      nodeSelector: {pool: edge}
      priorityClassName: high
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
