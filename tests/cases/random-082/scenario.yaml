about: Random cluster 82.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 90s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 2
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
    name: worker
    cpu: 250m
    at: [n3, n2, n1]
    grace: 30
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 1500m
    at: [n1, n2, n2]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- volume: {claim: data-cache-0, zone: a}
- volume: {claim: data-cache-1, zone: a}
- volume: {claim: data-cache-2, zone: b}
- workload:
    kind: StatefulSet
    name: cache
    cpu: 100m
    at: [n2, n3, n1]
    grace: 5
    start: 8
    stop: 60
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: cache, minAvailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n2, n3, n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 25%}
