about: Random cluster 1010. With cordon. With prestop. With probe.
generated: true
flags: --ignore-daemonsets --timeout 60s
batches:
- [n1, n2]
- [n3]
nodes:
  n1:
    cpu: 8
    zone: b
    labels: {pool: general}
  n2:
    cpu: 4
    zone: a
    labels: {pool: general}
  n3:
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
    cpu: 1000m
    at: [n1, n2, n3]
    grace: 5
    start: 1
    stop: 0
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- pdb: {name: cache, minAvailable: 50%}
- workload:
    kind: Deployment
    name: worker
    cpu: 100m
    at: [n1, n2, n1]
    grace: 2
    start: 1
    stop: 2
    pod: {}
    container:
      lifecycle:
        preStop:
          sleep: {seconds: 2}
      readinessProbe:
        tcpSocket: {port: 80}
        initialDelaySeconds: 6
- pdb: {name: worker, minAvailable: 1}
- workload:
    kind: Deployment
    name: queue
    cpu: 100m
    at: [n2]
    grace: 30
    start: 1
    stop: 60
    pod: {priorityClassName: high}
- {kubectl: cordon n1}
