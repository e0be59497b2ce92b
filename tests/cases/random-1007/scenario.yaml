about: Random cluster 1007. With bare. With prestop. With job.
generated: true
flags: --ignore-daemonsets --timeout 45s --force --force
batches:
- [n1]
- [n2]
nodes:
  n1:
    cpu: 8
    zone: b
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
    cpu: 1500m
    at: [n2, n1]
    grace: 2
    start: 1
    stop: 2
    pod: {}
- pdb: {name: cache, maxUnavailable: 1}
- workload:
    kind: StatefulSet
    name: queue
    cpu: 500m
    at: [n1, n1, n1]
    grace: 5
    start: 3
    stop: 2
    pod: {}
    spec: {podManagementPolicy: Parallel}
    container:
      lifecycle:
        preStop:
          sleep: {seconds: 5}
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
    at: [n1, n2]
- pdb: {name: job, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
