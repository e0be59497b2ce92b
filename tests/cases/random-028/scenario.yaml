about: Random cluster 28.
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
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-worker-0, zone: a}
- volume: {claim: data-worker-1, zone: a}
- volume: {claim: data-worker-2, zone: a}
- volume: {claim: data-worker-3, zone: a}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n2, n1, n2, n1]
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
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n2]
    grace: 2
    start: 1
    stop: 60
    pod: {}
