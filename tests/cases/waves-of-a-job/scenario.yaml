about: A Job replaces an evicted pod only after its failure back-off.
flags: --ignore-daemonsets --grace-period 5 --timeout 3m
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {kind: Job, name: render, at: [n1, n1, n1]}
  - pdb: {name: render, minAvailable: 2}
