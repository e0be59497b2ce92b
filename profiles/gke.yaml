version: 1
name: gke
title: Google GKE surge upgrades
recognisedBy: [label: cloud.google.com/gke-nodepool]
rank: 7
poolLabels: [cloud.google.com/gke-nodepool, topology.kubernetes.io/zone]
timeout: 1h
force: true
deleteEmptyDirData: true
slides: true
atTimeout: force
afterwards: replaced
surge: { coversBatch: true, setsWidth: true }
waitsFor: node
advice:
  maxUnavailable: gcloud container node-pools update --max-surge-upgrade={count} --max-unavailable-upgrade=0
resume:
  commands:
    - gcloud container clusters upgrade CLUSTER --node-pool POOL
notes:
  - GKE upgrades maxSurge + maxUnavailable nodes at a time, within one zone. Give that sum as --max-unavailable, and maxSurge as --surge.
  - Blue-green upgrades are not modelled.
sources:
  - Google Cloud's API reference, NodePool.UpgradeSettings, and its page "Node upgrade strategies"
unconfirmed:
  - The drain's flags, and the order within a zone.
  - How long it takes between two drains on Spot VMs, where it does not wait for the new node.
