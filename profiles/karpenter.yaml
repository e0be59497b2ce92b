version: 1
name: karpenter
title: Karpenter, replacing drifted nodes
recognisedBy: [label: karpenter.sh/nodepool]
rank: 9
poolLabels: [karpenter.sh/nodepool]
settings: node-pools
poolsTogether: true
order: oldest
force: true
deleteEmptyDirData: true
maxUnavailable: 10%
slides: true
taint: karpenter.sh/disrupted
gates: [few-nodes-unready, budgets-allow, room-elsewhere]
optOut: karpenter.sh/do-not-disrupt
heldBy: [annotation: karpenter.sh/do-not-disrupt]
afterwards: replaced
surge: { coversBatch: true }
waitsFor: nothing
advice:
  maxUnavailable: 'set spec.disruption.budgets to [{nodes: "{count}"}] on the NodePool'
notes:
  - A node that Karpenter cannot empty is skipped, so the upgrade stalls and no drain fails.
  - With a terminationGracePeriod it starts all the same, and deletes the pods that are left when that is over.
  - A new node is assumed to be as large as the old one, with the labels and taints of the NodePool's template.
  - A do-not-disrupt that runs out within five minutes is not counted as a wait.
  - Expiry, which ignores disruption budgets, is not modelled. Neither is the order of ordinary, DaemonSet and critical pods.
sources:
  - kubernetes-sigs/karpenter 2266468, pkg/controllers/{disruption,provisioning,node/termination} and pkg/utils/pdb
unconfirmed:
  - The order. Karpenter takes the longest drifted first, which is assumed to be the oldest.
