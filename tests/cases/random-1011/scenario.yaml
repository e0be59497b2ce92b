about: Random cluster 1011. With cordon. With tolerant. With crashing.
generated: true
flags: --ignore-daemonsets --timeout 90s --force
batches:
- [n1]
- [n2]
- [n3]
- [n4]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
    labels: {pool: general}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
  n3:
    cpu: 4
    zone: c
    labels: {pool: general}
  n4:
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
    name: cache
    cpu: 1500m
    at: [n3, n4]
    grace: 5
    start: 3
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}
        nodeTaintsPolicy: Honor
- volume: {claim: data-web-0, zone: c}
- volume: {claim: data-web-1, zone: a}
- workload:
    kind: StatefulSet
    name: web
    cpu: 1000m
    at: [n3, n1]
    grace: 10
    start: 1
    stop: 0
    pod:
      tolerations:
      - {operator: Exists}
    spec:
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n3, n3]
    grace: 5
    start: 1
    stop: 0
    pod: {}
- pdb: {name: worker, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: cache}
- pdb: {name: api, maxUnavailable: 1}
- {kubectl: cordon n4}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n2, n2]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
