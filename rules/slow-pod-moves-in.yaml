id: slow-pod-moves-in
severity: predicted
subject: obstacle
explains: [slow-stop]
settledBy: [stopsWithin]
when: "true"
message: >-
  {{ workload.id }} may {{ obstacle.byChance ? 'be scheduled onto a node before its drain' :
  'be deleted by a controller, with its own grace period' }}, and take {{
  duration(obstacle.seconds) }} to go, while the drain gives up after {{
  duration(drain.timeoutSeconds) }}: it depends on how fast it exits
explanation: >-
  A pod with a long grace period that is Pending now, or gets preempted, can land on a node that
  is still to be drained. And --grace-period does not reach a pod that its failed Job, a deadline
  or a taint deletes first.
fixes:
  - action: raise-timeout
