id: spread-counts-empty-zone
severity: risk
subject: pod
present: [karpenter.sh/nodepool]
causedBy: [topologySpreadConstraints]
when: "'room-elsewhere' in drain.gates && pod.evicted && !pod.finished && pod.skewingZone != ''"
message: >-
  {{ drain.profile }} may skip the nodes of {{ workload.id }}
why: >-
  It counts zone {{ pod.skewingZone }}, which has no node, in their topology spread, and their
  volumes keep them out of that zone
explanation: >-
  Karpenter spreads over every zone that a NodePool allows. It then finds no place for a pod whose
  own zone holds more replicas than maxSkew, though the scheduler would.
fixes:
  - advice: >-
      Take zone {{ pod.skewingZone }} out of the NodePool's requirements, or give {{ workload.name }} a
      node affinity to the zones of its volumes.
