id: daemon-set-not-ignored
severity: predicted
subject: obstacle
explains: [daemon-set]
when: "true"
message: DaemonSet {{ workload.id }} has pods on these nodes, and --ignore-daemonsets is off
groupTitle: DaemonSets have pods on these nodes, and --ignore-daemonsets is off
explanation: >-
  Any DaemonSet pod stops a drain that does not ignore them. Such pods are never evicted, since
  their controller would put them straight back.
fixes:
  - action: ignore-daemonsets
