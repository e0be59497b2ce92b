about: Random cluster 52.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 2
    zone: c
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
  n4:
    cpu: 2
    zone: b
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-api-0, zone: a}
- volume: {claim: data-api-1, zone: a}
- volume: {claim: data-api-2, zone: b}
- workload:
    kind: StatefulSet
    name: api
    cpu: 100m
    at: [n2, n2, n4]
    grace: 2
    start: 8
    stop: 60
    pod: {}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: api, minAvailable: 50%}
- volume: {claim: data-cache-0, zone: a}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 1500m
    at: [n2]
    grace: 10
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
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
    name: worker
    cpu: 100m
    at: [n1, n4]
    grace: 30
    start: 3
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: api}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- pdb: {name: worker, maxUnavailable: 1}
