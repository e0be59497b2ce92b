id: previous-pods-still-starting
severity: predicted
subject: obstacle
explains: [still-starting]
settledBy: [startsWithin]
causedBy: [initialDelaySeconds, periodSeconds, minAvailable, maxUnavailable]
when: "true"
message: >-
  The drain {{ obstacle.certain ? 'needs' : 'may need' }} {{ rounded(obstacle.seconds) }} for {{
  workload.name }}, and the timeout is {{ duration(drain.timeoutSeconds) }}
why: >-
  PodDisruptionBudget {{ budget.id }} blocks the eviction while a replacement from an earlier node
  is still starting{{ obstacle.certain ? '' : '. The drain depends on how fast that pod starts, and
  on how soon the next drain begins' }}
groupTitle: workloads may still be starting when the next drain needs them
explanation: >-
  Most upgrade tools start on the next node as soon as the last one is back. A replacement that is
  not Ready by then still counts against its PodDisruptionBudget, and the next drain waits for it.
  If you do wait for pods between nodes, say so with --wait-for-pods.
fixes:
  - action: raise-timeout
  - action: wait-between-nodes
