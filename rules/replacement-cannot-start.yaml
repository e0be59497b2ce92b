id: replacement-cannot-start
severity: predicted
subject: obstacle
explains: [replacement-cannot-start]
when: "true"
message: >-
  A replacement for {{ obstacle.culpritWorkload }} {{ obstacle.certain ? 'cannot' : 'may be unable
  to' }} start, and PodDisruptionBudget {{ budget.id }} waits for it
why: It gets a node, but {{ obstacle.reason }}
explanation: >-
  A running pod keeps the ConfigMaps, Secrets and volumes that it has. Its replacement needs them
  anew. Replicas that share a ReadWriteOnce volume cannot move one at a time, since the volume
  stays where the last of them is.
fixes:
  - advice: >-
      {{ obstacle.volumeHeld ? 'Run ' + obstacle.culpritWorkload + ' as one replica
      during the upgrade, or give it a ReadWriteMany volume' : 'Give a new pod of ' +
      obstacle.culpritWorkload + ' what it needs to start' }}, and check again.
