id: storage-gone
severity: predicted
subject: obstacle
explains: [storage-gone]
when: "true"
message: Pod {{ pod.namespace }}/{{ pod.name }} may never finish terminating
why: >-
  It must still unmount a volume, and {{ obstacle.culprit }}, which its storage needs, is evicted
  with it
explanation: >-
  A volume is unmounted through its storage system's own pods. With the last of them gone the
  unmount can hang, however healthy the storage was.
fixes:
  - action: lower-parallelism
  - advice: >-
      Scale {{ workload.name }} down before the drain, or drain first with a --pod-selector that
      leaves {{ obstacle.culprit }} out.
