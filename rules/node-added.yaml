id: node-added
severity: notice
assumption: true
subject: effect
when: effect.kind == 'node-added'
message: >-
  {{ effect.reason }} for {{ workload.id }}{{ effect.certain ? '' : ', if that needs one' }}{{
  'room-elsewhere' in drain.gates ? '' : ', which is taken to need up to ' +
  duration(drain.nodeStartSeconds) }}
explanation: >-
  The verdict counts on an autoscaler, and on its cloud having such a node to give. The allowance
  node-start sets how long that may take.
