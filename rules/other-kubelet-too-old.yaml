id: other-kubelet-too-old
severity: blocker
subject: cluster
check: version-skew
dueBefore: "1.{{ cluster.otherKubeletMinor + (cluster.otherKubeletMinor < 25 ? 3 : 4) }}"
when: >-
  cluster.otherKubeletMinor > 0 && cluster.targetMinor - cluster.otherKubeletMinor >
  (cluster.otherKubeletMinor < 25 ? 2 : 3)
message: >-
  A node outside this upgrade has kubelet 1.{{ cluster.otherKubeletMinor }}, too old for an API
  server at 1.{{ cluster.targetMinor }}
explanation: The version skew policy also holds for nodes that are not being drained.
fixes:
  - advice: Check without naming nodes to see which, and upgrade them first.
examples:
  - matches: true
    facts: {cluster.otherKubeletMinor: 24, cluster.targetMinor: 27}
  - matches: false
    facts: {cluster.otherKubeletMinor: 24, cluster.targetMinor: 26}
