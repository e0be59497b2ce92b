id: eviction-webhook-down
severity: predicted
subject: obstacle
explains: [eviction-webhook]
when: "true"
message: >-
  Evictions {{ obstacle.certain ? 'fail' : 'may fail, depending on which pod goes first' }}: {{
  obstacle.reason }}
explanation: >-
  A webhook that guards evictions and fails closed refuses them all while it has no pod. kubectl
  does not retry.
fixes:
  - action: scale-up
  - action: admit-pods
