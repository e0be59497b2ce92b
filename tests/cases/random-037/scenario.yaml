about: Random cluster 37.
generated: true
flags: --ignore-daemonsets --timeout 60s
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
- workload:
    kind: Deployment
    name: cache
    cpu: 250m
    at: [n1]
    grace: 10
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- workload:
    kind: Deployment
    name: search
    cpu: 1000m
    at: [n1]
    grace: 2
    start: 1
    stop: 2
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: search}
        nodeTaintsPolicy: Honor
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n1, n2, n2, n1]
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
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n1, n2, n2, n1]
    grace: 2
    start: 1
    stop: 0
    pod: {}
- pdb: {name: queue, maxUnavailable: 50%}
