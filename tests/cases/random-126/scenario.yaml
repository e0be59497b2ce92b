about: Random cluster 126.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-queue-0, zone: a}
- volume: {claim: data-queue-1, zone: a}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 250m
    at: [n1, n1]
    grace: 10
    start: 8
    stop: 0
    pod:
      nodeSelector: {pool: edge}
      priorityClassName: high
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- {kubectl: annotate pod queue-1 lab/state=crashloop}
- workload:
    kind: Deployment
    name: api
    cpu: 500m
    at: [n2, n2]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- pdb: {name: api, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: db
    cpu: 1500m
    at: [n1, n2, n2]
    grace: 10
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: db}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n1]
    grace: 5
    start: 8
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
