id: operator-exceeds-timeout
severity: predicted
subject: obstacle
explains: [slow-waves]
settledBy: [stopsWithin]
when: budget.opensOnCordon
message: >-
  Budget {{ budget.id }} holds {{ workload.name }} until its operator has acted, so the pod {{
  obstacle.certain ? 'needs' : 'may need' }} {{ duration(obstacle.seconds) }} to go, and the drain
  gives up after {{ duration(drain.timeoutSeconds) }}
explanation: >-
  An operator takes time to open its budget, and only then does the pod begin to stop. Its rule
  says how long it is taken to need.
fixes:
  - action: raise-timeout
