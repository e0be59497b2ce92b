id: eviction-webhook-down
severity: predicted
subject: obstacle
explains: [eviction-webhook, removal-refused]
causedBy: [failurePolicy, rules, replicas]
when: "!obstacle.byPolicy"
message: >-
  {{ obstacle.refusesEviction ? (obstacle.certain ? 'Evictions fail' : 'Evictions may fail') :
  'Evicted pods ' + (obstacle.certain ? 'stay' : 'may stay') + ' Terminating' }} because of an
  admission webhook
why: >-
  The cause is that {{ obstacle.reason != '' ? obstacle.reason : 'a webhook that checks their
  removal has no Ready pod until after the timeout' }}{{ obstacle.certain ? '' : '. It depends on
  which pod is evicted first' }}
explanation: >-
  A webhook that guards evictions and fails closed refuses them all while it has no pod, and
  kubectl does not retry. One that guards deletions or updates keeps an evicted pod's object there
  until it is back.
fixes:
  - action: scale-up
  - action: raise-timeout
  - action: admit-pods
