about: The first replica's volume goes with its machine, and the budget then holds the other machine.
tool: cluster-api
nodes: {cp: {}, n1: {}, n2: {}}
steps:
  - volume: {claim: data-db-0, node: n1}
  - volume: {claim: data-db-1, node: n2}
  - workload:
      kind: StatefulSet
      name: db
      at: [n1, n2]
      grace: 5
      spec:
        volumeClaimTemplates:
          - metadata: {name: data}
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  - pdb: {name: db, maxUnavailable: 1}
