id: daemon-set-not-read
severity: predicted
subject: obstacle
explains: [uncertain-daemon-set]
when: pod.daemonSet == 'not-read'
message: The snapshot has no DaemonSets
why: The drain depends on whether DaemonSet {{ workload.id }} still exists
groupTitle: DaemonSets are missing from the snapshot
explanation: >-
  kubectl skips a DaemonSet's pod only if it finds the DaemonSet. Without DaemonSets in the
  snapshot, that cannot be checked.
fixes:
  - advice: >-
      Add DaemonSets to the snapshot: `drain-preflight snapshot` saves all that a check needs.
