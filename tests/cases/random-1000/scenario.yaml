about: Random cluster 1000. With probe. With shared.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 2
    zone: a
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
    cpu: 4
    zone: b
    labels: {pool: general}
  n5:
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
    name: cache
    cpu: 100m
    at: [n2, n2]
    grace: 5
    start: 8
    stop: 0
    pod: {}
    container:
      readinessProbe:
        tcpSocket: {port: 80}
        initialDelaySeconds: 12
- pdb: {name: cache, maxUnavailable: 25%}
- workload:
    kind: StatefulSet
    name: search
    cpu: 250m
    at: [n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: search, maxUnavailable: 1}
- volume: {claim: data-queue-0, zone: a}
- volume: {claim: data-queue-1, zone: a}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 500m
    at: [n1, n1]
    grace: 30
    start: 3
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
- pdb: {name: queue, maxUnavailable: 1}
- {kubectl: annotate pod queue-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n3, n2, n2]
    grace: 5
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: db}
        nodeTaintsPolicy: Honor
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n5, n1, n4]
    grace: 30
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, minAvailable: 2}
- pdb:
    name: shared
    selector:
      matchLabels: {tier: shared}
    maxUnavailable: 1
