id: orphaned-daemon-set-pod
severity: predicted
subject: obstacle
explains: [orphaned-daemon-set]
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} belongs to DaemonSet {{ workload.name }}, which no longer
  exists
why: kubectl refuses to drain a node with such a pod
explanation: A pod whose DaemonSet is gone stops the drain. --ignore-daemonsets does not help.
fixes:
  - action: delete-pod
  - action: force
