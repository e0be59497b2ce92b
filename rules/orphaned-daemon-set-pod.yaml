id: orphaned-daemon-set-pod
severity: predicted
subject: obstacle
explains: [orphaned-daemon-set]
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} belongs to DaemonSet {{ workload.name }}, which no longer
  exists, so kubectl refuses the node
explanation: A pod whose DaemonSet is gone stops the drain. --ignore-daemonsets does not help.
fixes:
  - action: delete-pod
  - action: force
