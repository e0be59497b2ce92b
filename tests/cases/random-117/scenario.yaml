about: Random cluster 117.
generated: true
flags: --ignore-daemonsets --timeout 45s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 2
    zone: c
    labels: {pool: general}
  n3:
    cpu: 2
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-cache-0, zone: b}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 1500m
    at: [n1]
    grace: 10
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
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
    name: search
    cpu: 100m
    at: [n2, n1, n2]
    grace: 2
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: search}
      priorityClassName: high
- pdb: {name: search, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n2, n1]
    grace: 30
    start: 8
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- pdb: {name: worker, maxUnavailable: 25%}
