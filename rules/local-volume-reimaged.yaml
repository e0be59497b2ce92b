id: local-volume-reimaged
severity: warning
subject: pod
when: drain.reimagesNodes && pod.evicted && !pod.finished && size(pod.localVolumes) > 0
message: >-
  {{ workload.id }} may lose its local data when {{ drain.profile }} reimages the nodes
why: It keeps {{ pod.localVolumes }} on a disk of {{ node.name }}
explanation: >-
  A reimaged node keeps its name, and loses what was on its system and temporary disks. No snapshot
  shows which disk a local volume is on.
fixes:
  - advice: Check that the volume is on a data disk, or that {{ workload.name }} can rebuild it.
examples:
  - matches: true
    facts: {drain.reimagesNodes: true, pod.evicted: true, pod.localVolumes: [data-0]}
  - matches: false
    facts: {drain.reimagesNodes: true, pod.evicted: true}
