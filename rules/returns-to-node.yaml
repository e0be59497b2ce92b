id: returns-to-node
severity: warning
subject: effect
inImpactTable: true
causedBy: [tolerations, nodeName]
when: effect.kind == 'returns'
message: >-
  Pods of {{ workload.id }} {{ effect.certain ? 'come' : 'may come' }} straight back to the
  cordoned node, and are still there when it restarts
explanation: >-
  A pod that tolerates the cordon, or whose template names the node, can return to it. kubectl
  reports success all the same.
