about: Random cluster 1015. With crashing. With prestop. With quota.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s --force
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 4
    zone: b
    labels: {pool: edge}
  n2:
    cpu: 4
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
    name: worker
    cpu: 100m
    at: [n2, n1]
    grace: 30
    start: 3
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8000}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: web
    cpu: 500m
    at: [n1, n2]
    grace: 2
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: web}
- pdb: {name: web, maxUnavailable: 2}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 1500m
    at: [n2, n2, n1, n1]
    grace: 5
    start: 1
    stop: 0
    pod:
      topologySpreadConstraints:
      - maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: queue}
    spec: {podManagementPolicy: OrderedReady}
- pdb: {name: queue, minAvailable: 50%}
- workload:
    kind: Deployment
    name: api
    cpu: 250m
    at: [n1, n2]
    grace: 10
    start: 8
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
- workload:
    kind: Deployment
    name: db
    cpu: 100m
    at: [n1, n2]
    grace: 30
    start: 8
    stop: 60
    pod: {}
    container:
      lifecycle:
        preStop:
          sleep: {seconds: 30}
- pdb: {name: db, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n2, n1]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
- apply:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: pods, namespace: default}
    spec:
      hard: {pods: '16'}
