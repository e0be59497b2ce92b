about: A Job's pod asks to be waited for. It has completed, but nothing deletes it.
tool: cluster-api
nodes: {cp: {}, n1: {}, n2: {}}
steps:
  - workload: {kind: Job, name: backup, at: [n1], state: succeeded, labels: {cluster.x-k8s.io/drain: wait-completed}}
  - workload: {name: web, at: [n1, n2], grace: 5}
