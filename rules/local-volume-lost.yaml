id: local-volume-lost
severity: risk
subject: pod
when: drain.replacesNodes && pod.evicted && !pod.finished && size(pod.localVolumes) > 0
message: >-
  {{ workload.id }} loses its local data when {{ drain.profile }} replaces the nodes
why: It keeps {{ pod.localVolumes }} on the disk of {{ node.name }}
explanation: >-
  A tool that replaces nodes destroys their local volumes. The pod stays Pending, since its claim
  is bound to a node that is gone.
fixes:
  - advice: >-
      Move {{ workload.name }} to new nodes first, one member at a time and by its own procedure.
      Waive this finding if its data may go.
examples:
  - matches: true
    facts: {drain.replacesNodes: true, pod.evicted: true, pod.localVolumes: [data-0]}
  - matches: false
    facts: {pod.evicted: true, pod.localVolumes: [data-0]}
