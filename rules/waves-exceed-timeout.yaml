id: waves-exceed-timeout
severity: predicted
subject: obstacle
explains: [slow-waves]
settledBy: [stopsWithin, startsWithin]
causedBy: [minAvailable, maxUnavailable, initialDelaySeconds, periodSeconds,
  terminationGracePeriodSeconds, preStop, replicas]
when: "true"
message: >-
  The pods of {{ workload.name }} {{ obstacle.certain ? 'need' : 'may need' }} {{
  rounded(obstacle.seconds) }} to leave a node, and the timeout is {{
  duration(drain.timeoutSeconds) }}
why: >-
  PodDisruptionBudget {{ budget.id }} allows each eviction only once an earlier replacement is
  Ready{{ obstacle.certain ? '' : '. The drain depends on how fast the pods stop and start, and on
  how many share a node' }}
groupTitle: workloads may need longer than the drain timeout to move their pods one by one
explanation: >-
  Pods under one PodDisruptionBudget leave a node one after another, and their times add up. Each
  takes a replacement's start and kubectl's next retry, and for a StatefulSet the old pod's exit
  too. Earlier drains can move more of them onto the node.
fixes:
  - action: raise-timeout
  - edit: >-
      add a topologySpreadConstraint over kubernetes.io/hostname to the pods of {{ workload.name
      }}, or let the PDB spare more of them
    advice: Put fewer of its pods on each node
    cost: safe
