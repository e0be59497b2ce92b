about: kubectl sends five requests a second, which thirty slow pods begin to feel.
flags: --ignore-daemonsets --timeout 2m
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, cpu: 10m, stop: 60, at: [n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1]}
