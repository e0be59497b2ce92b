id: validation-fails-later
severity: risk
subject: effect
when: >-
  'validation' in drain.gates && effect.kind == 'never-recovers' && workload.priorityClass in
  ['system-cluster-critical', 'system-node-critical']
message: >-
  A {{ workload.priorityClass }} pod of {{ workload.id }} {{ effect.certain ? 'stays' : 'may stay'
  }} Pending once its node is replaced, and {{ drain.profile }} then stops
why: >-
  Its replacement cannot run: {{ effect.reason }}
explanation: >-
  kOps validates the cluster after each node. A critical pod whose replacement cannot run ends the
  upgrade there.
fixes:
  - advice: Make sure that {{ workload.name }} can run on the new nodes, and check again.
