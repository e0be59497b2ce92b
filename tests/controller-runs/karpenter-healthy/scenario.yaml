about: Each replica needs a node of its own and a volume keeps to its zone, so every node needs a new one first.
tool: karpenter
pools:
  default: {types: [m.xlarge], budgets: [{nodes: "1"}, {nodes: "0", reasons: [Underutilized, Empty]}]}
nodes: {n1: {pool: default, zone: a}, n2: {pool: default, zone: b}}
steps:
  - workload:
      name: web
      at: [n1, n2]
      grace: 5
      pod:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
  - pdb: {name: web, maxUnavailable: 1}
  - volume: {claim: data, zone: b}
  - workload:
      {kind: StatefulSet, name: db, at: [n2], grace: 5, pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
