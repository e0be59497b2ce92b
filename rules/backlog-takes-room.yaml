id: backlog-takes-room
severity: predicted
subject: obstacle
explains: [room-taken-by-backlog]
causedBy: [resources, replicas]
when: "true"
message: >-
  Pending pods {{ obstacle.certain ? 'will' : 'may' }} take the capacity that {{
  obstacle.culpritWorkload }} needs
why: >-
  {{ obstacle.backlog }}{{ obstacle.backlogWorkloads > 1 ? ' and ' +
  count(obstacle.backlogWorkloads - 1, 'other') + ' have ' : ' has ' }}{{
  count(obstacle.backlogPods, 'Pending pod') }}, waiting for the next node that comes back. A
  replacement for {{ obstacle.culpritWorkload }} then cannot be scheduled, and PodDisruptionBudget
  {{ budget.id }} waits for it
explanation: >-
  Pods that are Pending now are scheduled as soon as a drained node comes back. The next node's
  pods then find no room, whichever PodDisruptionBudget they are under.
fixes:
  - action: hold-backlog
  - advice: >-
      {{ obstacle.backlog.startsWith('DaemonSet ') ? 'Make room for its Pending pods on their nodes' :
      'Let the queue empty, scale it down or add nodes for it' }}, and check again.
