about: The volumes are in a zone whose group is full. Only the other zone's group has room.
tool: cluster-autoscaler
flags: --ignore-daemonsets --timeout=75s
roll: [n1, n2]
groups: {general-a: {max: 1, zone: a}, general-b: {max: 4, zone: b}}
nodes:
  system: {taints: [{key: CriticalAddonsOnly, effect: NoSchedule}]}
  n1: {group: general-a}
  n2: {group: general-b}
steps:
  - volume: {claim: data-db-0, zone: a}
  - volume: {claim: data-db-1, zone: a}
  - workload:
      kind: StatefulSet
      name: db
      at: [n1, n1]
      grace: 5
      spec:
        volumeClaimTemplates:
          - metadata: {name: data}
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  - pdb: {name: db, maxUnavailable: 1}
