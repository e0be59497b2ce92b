id: kubelet-too-old
severity: blocker
subject: node
check: version-skew
when: >-
  node.kubeletMinor > 0 && cluster.nextMinor - node.kubeletMinor > (node.kubeletMinor < 25 ? 2 :
  3)
message: >-
  The kubelet of {{ node.name }} runs 1.{{ node.kubeletMinor }}, too old for an API server at 1.{{
  cluster.nextMinor }}
groupTitle: nodes run a kubelet that is too old for the new API server
explanation: >-
  A kubelet may be three minor versions behind the API server, or two if it is older than 1.25.
  The control plane is upgraded first, so this one would fall outside that.
fixes:
  - advice: Bring this kubelet up to 1.{{ cluster.minor }} before upgrading the control plane.
examples:
  - matches: true
    facts: {node.kubeletMinor: 31, cluster.nextMinor: 35}
  - matches: false
    facts: {node.kubeletMinor: 32, cluster.nextMinor: 35}
