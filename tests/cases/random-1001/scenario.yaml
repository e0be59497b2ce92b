about: Random cluster 1001. With probe. With crashing.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s --force
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n2:
    cpu: 4
    zone: b
    labels: {pool: edge}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n1, n2, n1]
    grace: 10
    start: 1
    stop: 0
    pod: {}
    container:
      readinessProbe:
        tcpSocket: {port: 80}
        initialDelaySeconds: 6
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 1000m
    at: [n1]
    grace: 5
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n1, n1, n1]
    grace: 30
    start: 8
    stop: 2
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: worker}
- pdb: {name: api, maxUnavailable: 25%}
- workload:
    kind: Deployment
    name: cache
    cpu: 500m
    at: [n1, n2]
    grace: 30
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n2, n1]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
