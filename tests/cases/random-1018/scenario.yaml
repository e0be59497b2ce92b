about: Random cluster 1018. With bare. With job. With tolerant.
generated: true
flags: --ignore-daemonsets --timeout 45s --force --force
batches:
- [n1, n2]
- [n3, n4]
nodes:
  n1:
    cpu: 4
    zone: c
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n3:
    cpu: 4
    zone: a
    labels: {pool: edge}
  n4:
    cpu: 4
    zone: c
    labels: {pool: general}
  n5:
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
    name: db
    cpu: 250m
    at: [n2, n1, n1]
    grace: 2
    start: 1
    stop: 0
    pod: {}
- workload:
    kind: Deployment
    name: web
    cpu: 1500m
    at: [n4, n3, n2, n1]
    grace: 5
    start: 3
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8001}
- pdb: {name: web, minAvailable: 1}
- workload:
    kind: Deployment
    name: api
    cpu: 1500m
    at: [n3, n1]
    grace: 5
    start: 3
    stop: 2
    pod: {}
- pdb: {name: api, minAvailable: 2}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n5, n3, n2]
    grace: 2
    start: 8
    stop: 60
    pod: {}
- volume: {claim: data-queue-0, zone: b}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 100m
    at: [n5]
    grace: 5
    start: 3
    stop: 60
    pod:
      tolerations:
      - {operator: Exists}
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- workload:
    kind: Pod
    name: bare
    cpu: '0'
    grace: 5
    at: [n1]
- workload:
    kind: Job
    name: job
    cpu: '0'
    grace: 5
    at: [n2, n2]
- pdb: {name: job, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
