id: label-lost-with-node
severity: risk
subject: pod
settledBy: [waiver]
when: pod.evicted && pod.recreated && pod.handSetLabel != '' && (drain.replacesNodes || drain.reimagesNodes)
message: >-
  {{ workload.id }} may stay Pending once {{ node.name }} is replaced
why: >-
  It needs the node label {{ pod.handSetLabel }}, which {{ node.name }} has and other nodes of its
  pool lack
explanation: >-
  A new node gets the labels of its pool's template. One that was set with kubectl label goes with
  the old node, unless something sets it again.
fixes:
  - advice: >-
      Add {{ pod.handSetLabel }} to the settings of a node pool, or waive this finding if something
      labels new nodes.
examples:
  - matches: true
    facts: {pod.evicted: true, pod.recreated: true, pod.handSetLabel: licence, drain.replacesNodes: true}
  - matches: false
    facts: {pod.evicted: true, pod.recreated: true, pod.handSetLabel: licence}
