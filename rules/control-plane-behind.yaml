id: control-plane-behind
severity: risk
subject: node
check: version-skew
settledBy: [waiver]
when: >-
  node.controlPlane && node.kubeletMinor > 0 && cluster.nextMinor > node.kubeletMinor + 1 &&
  cluster.nextMinor <= cluster.minor + 1
message: Control plane node {{ node.name }} still has kubelet 1.{{ node.kubeletMinor }}
why: If its API server is as old, the upgrade would skip a minor version there
groupTitle: control plane nodes have an older kubelet
explanation: >-
  An earlier upgrade may have stopped halfway through the control plane. Each API server moves one
  minor version at a time.
fixes:
  - advice: Finish the upgrade to 1.{{ cluster.minor }} on every control plane node first.
examples:
  - matches: true
    facts: {node.controlPlane: true, node.kubeletMinor: 33, cluster.minor: 34, cluster.nextMinor: 35}
  - matches: false
    facts: {node.controlPlane: true, node.kubeletMinor: 34, cluster.minor: 34, cluster.nextMinor: 35}
