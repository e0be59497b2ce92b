id: upgraded-without-drain
severity: warning
subject: node
when: >-
  node.skipped && node.skipReason != 'not-selected' && !(node.skipReason == 'cordoned' &&
  node.podsToEvict > 0)
message: >-
  {{ drain.profile }} upgrades {{ node.name }} without draining it, because {{ {'not-ready': 'it is
  not Ready', 'cordoned': 'it is cordoned', 'control-plane': 'it is a control plane node',
  'single-node': 'it is the only node', 'no-workers': 'the cluster has no workers', 'drain-off':
  'its settings have no drain'}[?node.skipReason].orValue(node.skipReason) }}
explanation: >-
  The upgrade tool does not drain some nodes, such as the only one or one that is not Ready. Their
  pods stay on them during the upgrade, regardless of their PodDisruptionBudgets.
