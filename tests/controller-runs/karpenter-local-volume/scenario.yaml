about: Karpenter disregards a local volume's node. The first replica never starts again, and its budget holds the other node.
tool: karpenter
pools: {default: {types: [m.xlarge]}}
nodes: {n1: {pool: default}, n2: {pool: default}}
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
