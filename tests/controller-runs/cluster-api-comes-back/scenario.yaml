about: A pod tolerates the cordon and selects its node, so it is back each time that the drain looks.
tool: cluster-api
nodes: {cp: {}, n1: {}, n2: {}}
steps:
  - workload:
      {name: agent, at: [n1], grace: 5, pod: {nodeSelector: {kubernetes.io/hostname: n1}, tolerations: [{operator: Exists}]}}
