id: slow-pod-moves-in
severity: predicted
subject: obstacle
explains: [slow-stop]
settledBy: [stopsWithin]
causedBy: [terminationGracePeriodSeconds, preStop]
when: "true"
message: >-
  {{ workload.id }} may take {{ rounded(obstacle.seconds) }} to terminate, and the timeout is {{
  duration(drain.timeoutSeconds) }}
why: >-
  It may {{ obstacle.byChance ? 'be scheduled onto a node before that node is drained' : 'be
  deleted by a controller, with its own grace period' }}. The drain then depends on how fast it
  exits
groupTitle: workloads may take longer to terminate than the drain timeout
explanation: >-
  A pod with a long grace period that is Pending now, or gets preempted, can land on a node that
  is still to be drained. And --grace-period does not reach a pod that its failed Job, a deadline
  or a taint deletes first.
fixes:
  - action: raise-timeout
