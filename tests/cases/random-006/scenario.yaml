about: Random cluster 6.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 8
    zone: b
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
    at: [n2, n1, n1, n1]
    grace: 10
    start: 1
    stop: 60
    pod: {}
- workload:
    kind: StatefulSet
    name: api
    cpu: 1000m
    at: [n1, n1, n2]
    grace: 5
    start: 1
    stop: 0
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 250m
    at: [n1, n1, n2]
    grace: 5
    start: 3
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: worker}
- pdb: {name: worker, maxUnavailable: 2}
