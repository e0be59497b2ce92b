about: Random cluster 1003. With bare. With prestop. With quota.
generated: true
flags: --ignore-daemonsets --timeout 60s --force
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
  n4:
    cpu: 8
    zone: c
    labels: {pool: general}
  n5:
    cpu: 8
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
- workload:
    kind: StatefulSet
    name: web
    cpu: 250m
    at: [n2, n2]
    grace: 10
    start: 1
    stop: 0
    pod: {}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- workload:
    kind: Deployment
    name: api
    cpu: 100m
    at: [n4, n3, n4]
    grace: 10
    start: 1
    stop: 2
    pod: {priorityClassName: high}
- pdb: {name: api, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: cache
    cpu: 100m
    at: [n5, n1, n2, n4]
    grace: 10
    start: 8
    stop: 60
    pod:
      topologySpreadConstraints:
      - maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: cache}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: db
    cpu: 1000m
    at: [n1]
    grace: 30
    start: 1
    stop: 0
    pod: {priorityClassName: high}
    container:
      ports:
      - {containerPort: 80, hostPort: 8003}
- volume: {claim: data-worker-0, zone: b}
- volume: {claim: data-worker-1, zone: c}
- volume: {claim: data-worker-2, zone: b}
- workload:
    kind: StatefulSet
    name: worker
    cpu: 100m
    at: [n3, n4, n1]
    grace: 5
    start: 1
    stop: 2
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: api}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
    container:
      lifecycle:
        preStop:
          sleep: {seconds: 5}
- pdb: {name: worker, maxUnavailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 250m
    at: [n3, n2, n2]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: worker}
      priorityClassName: high
- pdb: {name: queue, maxUnavailable: 1}
- workload:
    kind: Pod
    name: bare
    cpu: '0'
    grace: 5
    at: [n1]
- apply:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: pods, namespace: default}
    spec:
      hard: {pods: '19'}
