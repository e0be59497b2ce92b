id: node-not-selected
severity: warning
subject: node
when: node.skipReason == 'not-selected'
message: >-
  {{ drain.profile }} does not upgrade {{ node.name }}, because its settings leave that node out
explanation: >-
  No Plan selects the node, its NodePool is gone, kured has no pod on it, or it is a cloud's virtual
  node. It is neither drained nor upgraded.
