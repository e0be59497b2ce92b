about: Plain deletes are sent one by one, before the clock starts.
flags: --ignore-daemonsets --disable-eviction --grace-period 10 --timeout 2m
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, cpu: 10m, stop: 60, at: [n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1, n1]}
