id: node-added
severity: notice
assumption: true
subject: effect
when: effect.kind == 'node-added'
message: >-
  {{ effect.reason }} for {{ workload.id }}{{ effect.certain ? '' : ', if it needs one' }}{{
  'room-elsewhere' in drain.gates ? '' : ', which is assumed to take up to ' +
  rounded(drain.nodeStartSeconds) }}
explanation: >-
  The verdict relies on a node autoscaler, and on its cloud having such a node available. The
  allowance node-start sets how long that may take.
