about: Mixed workloads with long grace periods, which stop and start at very different speeds.
nodes:
  n1: {zone: a, attach: true}
  n2: {zone: a, attach: true}
  n3: {zone: a, attach: true}
steps:
  - workload: {name: web, at: [n1, n2, n3], grace: 300, stop: 1, start: 3}
  - pdb: {name: web, maxUnavailable: 1}
  - workload: {name: worker, at: [n1, n2, n3], grace: 600, stop: 14}
  - workload:
      name: proxy
      at: [n1, n2, n3]
      grace: 120
      stop: 2
      container: {lifecycle: {preStop: {sleep: {seconds: 6}}}}
  - workload: {name: stubborn, at: [n2], grace: 8, stop: 100}
  - volume: {claim: data, zone: a}
  - workload:
      kind: StatefulSet
      name: db
      at: [n1]
      grace: 900
      stop: 8
      unmount: 3
      start: 5
      pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
