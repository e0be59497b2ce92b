about: Random cluster 101.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-web-0, zone: b}
- volume: {claim: data-web-1, zone: b}
- volume: {claim: data-web-2, zone: b}
- volume: {claim: data-web-3, zone: b}
- workload:
    kind: StatefulSet
    name: web
    cpu: 500m
    at: [n3, n3, n2, n3]
    grace: 5
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: web}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: web, maxUnavailable: 2}
- {kubectl: annotate pod web-3 lab/state=crashloop}
- workload:
    kind: Deployment
    name: queue
    cpu: 1500m
    at: [n1, n3]
    grace: 30
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 1}
