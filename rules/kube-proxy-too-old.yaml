id: kube-proxy-too-old
severity: blocker
subject: node
check: version-skew
needsTarget: true
when: >-
  node.kubeProxyMinor > 0 && node.kubeProxyMinor != node.kubeletMinor && cluster.nextMinor -
  node.kubeProxyMinor > (node.kubeProxyMinor < 25 ? 2 : 3)
message: >-
  kube-proxy on {{ node.name }} runs 1.{{ node.kubeProxyMinor }}, too old for an API server at 1.{{
  cluster.nextMinor }}
groupTitle: nodes run a kube-proxy that is too old for the new API server
explanation: >-
  kube-proxy may be three minor versions behind the API server, or two if it is older than 1.25.
  Where it is an add-on, node upgrades leave it behind.
fixes:
  - advice: Bring kube-proxy up to 1.{{ cluster.minor }} before upgrading the control plane.
examples:
  - matches: true
    facts: {node.kubeProxyMinor: 31, cluster.nextMinor: 35}
  - matches: false
    facts: {node.kubeProxyMinor: 32, cluster.nextMinor: 35}
