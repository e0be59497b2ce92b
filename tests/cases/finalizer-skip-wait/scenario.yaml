about: Skip-wait gets past a finalizer that nothing removes.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s --skip-wait-for-delete-timeout 8
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: files, at: [n1], metadata: {finalizers: [backup.example/protect]}}
