about: The NodePool allows a zone that has no node. Karpenter counts it in a spread, though the volumes are in the other two.
tool: karpenter
pools:
  default:
    types: [m.xlarge]
    requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a, b, c]}]
nodes: {n1: {pool: default, zone: a}, n2: {pool: default, zone: b}}
steps:
  - volume: {claim: data-db-0, zone: a}
  - volume: {claim: data-db-1, zone: b}
  - volume: {claim: data-db-2, zone: a}
  - volume: {claim: data-db-3, zone: b}
  - workload:
      kind: StatefulSet
      name: db
      at: [n1, n2, n1, n2]
      grace: 5
      spec:
        volumeClaimTemplates:
          - metadata: {name: data}
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      pod:
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
  - pdb: {name: db, maxUnavailable: 1}
