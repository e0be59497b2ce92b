title: Amazon EKS managed node groups
timeout: 15m
force: true
deleteEmptyDirData: true
afterwards: replaced
surge: 1
advice:
  maxUnavailable: aws eks update-nodegroup-config --update-config maxUnavailable={count}
notes:
  - At the timeout the update fails with PodEvictionFailure. A forced update deletes the pods instead.
  - EKS adds at least one node per zone and picks old nodes at random. The profile counts on one new node.
sources:
  - awsdocs/amazon-eks-user-guide 1fe584b, latest/ug/nodes/managed-node-update-behavior.adoc
unconfirmed:
  - The drain's flags, which AWS does not document.
