about: A sidecar's request adds to the container's.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [web, cpu]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, at: [n1, n1], cpu: 1, pod: {initContainers: [{name: proxy, image: registry.example/proxy, restartPolicy: Always, resources: {requests: {cpu: 600m}}}]}}
  - workload: {name: batch, at: [n2], cpu: 2500m}
  - pdb: {name: web, maxUnavailable: 1}
