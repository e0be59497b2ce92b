id: validation-fails
severity: predicted
subject: halt
settledBy: [waiver]
when: halt.kind == 'critical-pod-not-ready'
message: >-
  {{ drain.profile }} does not upgrade any node while a {{ workload.priorityClass }} pod of {{
  workload.id }} is not Ready
why: >-
  {{ halt.certain ? '' : 'The upgrade depends on whether that pod becomes Ready in time' }}
explanation: >-
  kOps validates the cluster before each group and after each node. A pod of a system priority
  that is Pending or not Ready fails that, in any namespace.
fixes:
  - advice: >-
      {{ pod.finished ? 'Delete the failed pod ' + pod.name : 'Get ' + pod.name + ' Ready' }}, and
      check again.
