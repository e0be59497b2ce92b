title: Google GKE surge upgrades
timeout: 1h
force: true
deleteEmptyDirData: true
atTimeout: force
afterwards: replaced
surge: 1
advice:
  maxUnavailable: gcloud container node-pools update --max-surge-upgrade={count} --max-unavailable-upgrade=0
notes:
  - GKE upgrades maxSurge + maxUnavailable nodes at a time.
sources:
  - Google Cloud's API reference, NodePool.UpgradeSettings
unconfirmed:
  - The timeout of 1h, and that the pods left are then removed by force.
  - The surge of one, and the drain's flags.
