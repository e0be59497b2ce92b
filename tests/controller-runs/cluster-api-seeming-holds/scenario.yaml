about: A pod with a shut budget is labelled to be skipped. A DaemonSet's pods are skipped although they ask to be waited for.
tool: cluster-api
nodes: {cp: {}, n1: {}, n2: {}}
steps:
  - workload: {name: ledger, at: [n1], grace: 5, labels: {cluster.x-k8s.io/drain: skip}}
  - pdb: {name: ledger, minAvailable: 1}
  - workload: {kind: DaemonSet, name: logs, at: [n1, n2], grace: 5, labels: {cluster.x-k8s.io/drain: wait-completed}}
