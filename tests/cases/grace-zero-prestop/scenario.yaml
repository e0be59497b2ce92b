about: A grace period of zero does not wait for a preStop sleep.
flags: --ignore-daemonsets --grace-period 0 --timeout 40s
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: proxy, at: [n1], grace: 120, container: {lifecycle: {preStop: {sleep: {seconds: 90}}}}}
