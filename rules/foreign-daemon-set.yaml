id: foreign-daemon-set
severity: predicted
subject: obstacle
explains: [uncertain-daemon-set]
when: pod.daemonSet == 'foreign'
message: >-
  {{ workload.id }} is a DaemonSet of another API group
why: kubectl refuses its pods up to 1.33, and evicts them from 1.34
groupTitle: DaemonSets are of another API group, which kubectl up to 1.33 refuses
explanation: >-
  Whether a custom DaemonSet stops the drain depends on the version of kubectl. The cluster is
  older than 1.34, so its kubectl may be too.
fixes:
  - advice: Drain with kubectl 1.34 or later, and waive this finding.
  - action: force
