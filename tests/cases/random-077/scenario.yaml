about: Random cluster 77.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
batches:
- [n1, n2]
- [n3, n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 8
    zone: a
    labels: {pool: general}
  n3:
    cpu: 8
    zone: b
    labels: {pool: general}
  n4:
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
    kind: Deployment
    name: api
    cpu: 100m
    at: [n2]
    grace: 2
    start: 1
    stop: 60
    pod: {}
- workload:
    kind: Deployment
    name: db
    cpu: 1500m
    at: [n2, n1, n4]
    grace: 5
    start: 8
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: db}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: search
    cpu: 250m
    at: [n1, n2, n4, n3]
    grace: 2
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: search}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
    spec: {podManagementPolicy: OrderedReady}
- workload:
    kind: Deployment
    name: web
    cpu: 100m
    at: [n1, n1, n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      nodeSelector: {pool: general}
- pdb: {name: web, minAvailable: 50%}
- volume: {claim: data-cache-0, zone: a}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 100m
    at: [n4]
    grace: 30
    start: 8
    stop: 60
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
