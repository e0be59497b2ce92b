id: replacement-unschedulable
severity: predicted
subject: obstacle
explains: [replacement-unschedulable]
causedBy: [nodeSelector, affinity, topologySpreadConstraints, tolerations, hostPort, resources,
  replicas, volumeClaimTemplates]
when: "true"
message: >-
  A replacement for {{ obstacle.culpritWorkload }} {{ obstacle.certain ? 'cannot be scheduled' :
  'may not be schedulable' }}, and PodDisruptionBudget {{ budget.id }} waits for it
why: >-
  {{ obstacle.reason.startsWith('0/') ? '' : 'It stays Pending: ' }}{{ obstacle.reason }}{{
  obstacle.certain ? '' : '. This depends on which pods the scheduler places first, and where' }}
groupTitle: PodDisruptionBudgets wait for replacements that find no node
explanation: >-
  A PodDisruptionBudget allows the next eviction only once a replacement is Ready, and this one
  stays Pending. Cordoned nodes take no pods, but still count as domains for topology spread. An
  autoscaler counts only where the cluster shows that it runs.
fixes:
  - action: lower-parallelism
  - action: uncordon-node
  - action: free-room
  - action: label-node
  - advice: >-
      {{ obstacle.culpritTied ? obstacle.culprit + ' can run on its own node only: make sure that
      this has room and is in service, or move the pod by its own procedure' :
      obstacle.groupAtLimit ? 'Let its autoscaler add a node, as by raising the maximum of the
      group' : 'Add a node that can run ' + obstacle.culpritWorkload }}, and check again.
  - advice: >-
      {{ drain.keepsCordoned ? 'Uncordon each node before you drain the next.' : '' }}
  - advice: >-
      {{ !obstacle.culpritTied && !drain.surges && (drain.replacesNodes || drain.reimagesNodes) ?
      'Have ' + drain.profile + ' add a node first, where it can: check that with --surge 1.' : ''
      }}
  - action: loosen-budget
  - edit: >-
      lower the requests of {{ obstacle.culpritWorkload }}, or loosen the affinity, spread or
      selector that the reason names
    advice: Let a replacement fit while a node is out
    cost: safe
