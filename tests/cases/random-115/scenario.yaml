about: Random cluster 115.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: c
    labels: {pool: general}
  n2:
    cpu: 8
    zone: c
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: a
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n4:
    cpu: 4
    zone: c
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n2, n4, n1]
    grace: 30
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
        nodeTaintsPolicy: Honor
- pdb: {name: worker, minAvailable: 2}
- workload:
    kind: Deployment
    name: api
    cpu: 1000m
    at: [n1, n4]
    grace: 30
    start: 1
    stop: 2
    pod: {}
- pdb: {name: api, minAvailable: 1}
- volume: {claim: data-queue-0, zone: c}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 1500m
    at: [n4]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
