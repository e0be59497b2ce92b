about: Random cluster 122.
generated: true
flags: --ignore-daemonsets --timeout 90s
batches:
- [n1]
- [n2]
- [n3]
nodes:
  n1:
    cpu: 8
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
    cpu: 4
    zone: b
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- volume: {claim: data-worker-0, zone: a}
- volume: {claim: data-worker-1, zone: a}
- volume: {claim: data-worker-2, zone: b}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n2, n1, n3]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: worker}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: worker, minAvailable: 1}
- {kubectl: annotate pod worker-0 lab/state=crashloop}
- workload:
    kind: Deployment
    name: db
    cpu: 1500m
    at: [n3, n1, n1]
    grace: 30
    start: 1
    stop: 60
    pod: {}
- pdb: {name: db, minAvailable: 1}
- workload:
    kind: Deployment
    name: search
    cpu: 1500m
    at: [n3, n1, n1, n1]
    grace: 10
    start: 8
    stop: 0
    pod:
      nodeSelector: {pool: edge}
