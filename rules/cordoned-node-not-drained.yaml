id: cordoned-node-not-drained
severity: risk
subject: node
when: node.skipReason == 'cordoned' && node.podsToEvict > 0
message: >-
  {{ drain.profile }} would upgrade {{ node.name }} without a drain, and leave it cordoned
why: The node is already cordoned, and still runs {{ count(node.podsToEvict, 'pod') }}
explanation: >-
  kubespray takes a cordoned node for one that needs no drain. An interrupted upgrade leaves such
  a node behind, with the pods that its drain could not move.
fixes:
  - action: uncordon-node
  - advice: Set upgrade_node_always_cordon to true, which drains cordoned nodes too.
