id: budget-spent
severity: predicted
subject: obstacle
explains: [peer-unhealthy]
causedBy: [minAvailable, maxUnavailable, replicas]
when: "true"
message: PodDisruptionBudget {{ budget.id }} has no disruptions left
why: >-
  It needs {{ count(budget.desiredHealthy, 'healthy pod') }}, and {{ obstacle.culprit == '' ? 'only
  ' + string(budget.currentHealthy) + ' of its ' + string(budget.mostHealthy) + ' pods are running'
  : obstacle.culprit + ' ' + obstacle.reason }}
explanation: >-
  A pod that is down anywhere in the cluster uses up the PodDisruptionBudget for all the others.
  What is broken in the snapshot is assumed to stay broken.
fixes:
  - advice: >-
      Get {{ obstacle.culprit == '' ? 'the missing pods' : obstacle.culprit }} Ready, and check
      again.
  - action: wait-for-pod
  - action: lower-parallelism
  - action: scale-up
  - action: loosen-budget
