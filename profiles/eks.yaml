version: 1
name: eks
title: Amazon EKS managed node groups
recognisedBy: [label: eks.amazonaws.com/nodegroup]
rank: 7
poolLabels: [eks.amazonaws.com/nodegroup]
leavesOut: eks.amazonaws.com/compute-type=fargate
order: random
timeout: 15m
force: true
deleteEmptyDirData: true
slides: true
evictsAgain: true
afterwards: replaced
surge: { coversBatch: true, perZone: 2, closesOldNodes: true }
waitsFor: nothing
pause: 60s
advice:
  maxUnavailable: aws eks update-nodegroup-config --update-config maxUnavailable={count}
resume:
  commands:
    - aws eks update-nodegroup-version --cluster-name CLUSTER --nodegroup-name POOL
notes:
  - At the timeout the update fails with PodEvictionFailure. A forced update deletes the pods instead.
  - EKS picks old nodes at random. They are checked in the order of their names, and a switchover that needs another order is a risk.
  - The update strategy MINIMAL adds no node first. Give --surge 0 for it.
sources:
  - awsdocs/amazon-eks-user-guide 1fe584b, latest/ug/nodes/managed-node-update-behavior.adoc
unconfirmed:
  - The drain's flags, which AWS does not document.
  - AWS adds "up to" two nodes for each zone. The profile counts on two.
  - Whether it waits for a node to be terminated. The profile counts only the documented 60s after the last eviction.
