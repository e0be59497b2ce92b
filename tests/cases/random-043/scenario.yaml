about: Random cluster 43.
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
    cpu: 2
    zone: b
    labels: {pool: edge}
    taints:
    - {key: dedicated, value: db, effect: NoSchedule}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n1, n1, n1]
    grace: 30
    start: 3
    stop: 0
    pod: {}
- pdb: {name: queue, minAvailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n1, n1, n1]
    grace: 30
    start: 1
    stop: 0
    pod: {}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n1]
    grace: 30
    start: 3
    stop: 60
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 500m
    at: [n2, n2]
    grace: 2
    start: 1
    stop: 0
    pod:
      tolerations:
      - {key: dedicated, value: db, effect: NoSchedule, operator: Equal}
- pdb: {name: api, maxUnavailable: 2}
