about: A shut budget holds a drain until its timeout, and the machine is then deleted with the pod.
tool: cluster-api
nodes: {cp: {}, n1: {}, n2: {}}
deletion: {nodeDrainTimeoutSeconds: 30}
steps:
  - workload: {name: ledger, at: [n1], grace: 5}
  - pdb: {name: ledger, minAvailable: 1}
