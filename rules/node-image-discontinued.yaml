# awsdocs/amazon-eks-user-guide, latest/ug/nodes/eks-ami-deprecation-faqs.adoc
id: node-image-discontinued
severity: blocker
subject: node
check: node-systems
needsTarget: true
dueBefore: "1.33"
when: >-
  node.osImage == 'Amazon Linux 2' && node.kubeletMinor < 33 && cluster.targetMinor >= 33 &&
  !node.skipped && (node.kubeletVersion.contains('-eks-') || 'eks.amazonaws.com/nodegroup' in node.labels)
  && node.labels[?'eks.amazonaws.com/compute-type'].orValue('') != 'fargate'
message: "{{ node.name }} runs Amazon Linux 2, for which EKS has no node image after 1.32"
groupTitle: nodes run Amazon Linux 2, for which EKS has no node image after 1.32
explanation: The last release that AWS builds Amazon Linux 2 images for is 1.32.
fixes:
  - advice: >-
      Move the pods to a node group with Amazon Linux 2023 or Bottlerocket first. Waive this finding
      if you build the node image yourself.
examples:
  - matches: true
    facts: {node.osImage: Amazon Linux 2, node.kubeletVersion: v1.32.9-eks-1a2b3c4, node.kubeletMinor: 32, cluster.targetMinor: 33}
  - matches: false
    facts: {node.osImage: Amazon Linux 2, node.kubeletVersion: v1.32.9, node.kubeletMinor: 32, cluster.targetMinor: 33}
