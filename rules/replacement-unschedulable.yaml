id: replacement-unschedulable
severity: predicted
subject: obstacle
explains: [replacement-unschedulable]
when: "true"
message: >-
  Budget {{ budget.id }} {{ obstacle.certain ? 'waits' : 'may wait' }} for a pod of {{
  obstacle.culpritWorkload }} that fits nowhere{{ obstacle.certain ? '' : ', depending on which
  pods the scheduler places first and where' }} ({{ obstacle.reason }})
explanation: >-
  A budget allows the next eviction only once a replacement is Ready, and this one stays Pending.
  Cordoned nodes take no pods, but still count as domains for topology spread. An autoscaler
  counts only where the cluster shows that it runs.
fixes:
  - action: lower-parallelism
  - action: uncordon-node
  - action: free-room
  - action: label-node
  - advice: >-
      {{ obstacle.culpritTied ? obstacle.culprit + ' can run on its own node only: see to it that
      this has room and is in service, or move the pod by its own procedure' :
      obstacle.groupAtLimit ? 'Let its autoscaler add a node, as by raising the maximum of the group'
      : 'Make room: add a node that suits ' + obstacle.culpritWorkload }}, and check again.
  - advice: >-
      {{ drain.keepsCordoned ? 'Or uncordon each node before you drain the next.' : '' }}
  - advice: >-
      {{ !obstacle.culpritTied && !drain.surges && (drain.replacesNodes || drain.reimagesNodes) ? 'Or have
      ' + drain.profile + ' add a node first, where it can: check that with --surge 1.' : '' }}
  - action: loosen-budget
  - edit: >-
      lower the requests of {{ obstacle.culpritWorkload }}, or loosen the affinity, spread or
      selector that the reason names
    advice: >-
      let a replacement fit while a node is out
    cost: safe
