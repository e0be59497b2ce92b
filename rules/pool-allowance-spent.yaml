id: pool-allowance-spent
severity: predicted
subject: halt
when: halt.kind == 'pool-spent'
message: >-
  {{ drain.profile }} starts on no other node while {{ node.name }} is {{ halt.detail }}
why: >-
  It counts against the {{ count(halt.poolAllows, 'node') }} that {{ halt.pool == '' ? 'its pool' :
  'pool ' + halt.pool }} may have unavailable
explanation: >-
  OpenShift and Karpenter count nodes that are out for any reason against a pool's limit. With
  that used up, the upgrade waits without an error.
fixes:
  - action: uncordon-node
  - advice: Bring {{ node.name }} back into service or remove it, and check again.
