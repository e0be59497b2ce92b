about: Random cluster 1008. With job. With quota. With crashing.
generated: true
flags: --ignore-daemonsets --grace-period 5 --timeout 60s --force --force
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 4
    zone: a
    labels: {pool: general}
  n2:
    cpu: 4
    zone: c
    labels: {pool: general}
  n3:
    cpu: 2
    zone: b
    labels: {pool: general}
  n4:
    cpu: 4
    zone: a
    labels: {pool: general}
  n5:
    cpu: 4
    zone: a
    labels: {pool: general}
steps:
- apply:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
- workload:
    kind: StatefulSet
    name: db
    cpu: 100m
    at: [n5, n3]
    grace: 5
    start: 3
    stop: 2
    pod: {}
    spec: {podManagementPolicy: Parallel}
- pdb: {name: db, maxUnavailable: 50%}
- volume: {claim: data-api-0, zone: a}
- volume: {claim: data-api-1, zone: a}
- volume: {claim: data-api-2, zone: a}
- volume: {claim: data-api-3, zone: a}
- workload:
    kind: StatefulSet
    name: api
    cpu: 500m
    at: [n1, n1, n5, n4]
    grace: 10
    start: 3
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
- pdb: {name: api, maxUnavailable: 50%}
- workload:
    kind: Deployment
    name: search
    cpu: 100m
    at: [n5, n2, n1, n4]
    grace: 5
    start: 3
    stop: 0
    pod: {}
    container:
      ports:
      - {containerPort: 80, hostPort: 8002}
- workload:
    kind: Job
    name: job
    cpu: '0'
    grace: 5
    at: [n3, n2]
- pdb: {name: job, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
- apply:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: pods, namespace: default}
    spec:
      hard: {pods: '14'}
- workload:
    kind: Deployment
    name: crashing
    cpu: '0'
    grace: 5
    at: [n2, n4]
    state: crashloop
- pdb: {name: crashing, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
