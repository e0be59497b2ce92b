about: Random cluster 1014. With crashing. With bare. With prestop.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s --force --force
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: general}
  n2:
    cpu: 8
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
    name: queue
    cpu: 250m
    at: [n2, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 1000m
    at: [n2]
    grace: 2
    start: 1
    stop: 60
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: queue}
    container:
      lifecycle:
        preStop:
          sleep: {seconds: 2}
- workload:
    kind: Deployment
    name: web
    cpu: 250m
    at: [n2]
    grace: 10
    start: 8
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: web}
        nodeTaintsPolicy: Honor
- pdb: {name: web, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: worker
    cpu: 1000m
    at: [n1]
    grace: 2
    start: 1
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: worker}
        nodeTaintsPolicy: Honor
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n1]
    grace: 5
    start: 3
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: search}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n1, n1]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
- workload:
    kind: Pod
    name: bare
    cpu: '0'
    grace: 5
    at: [n1]
