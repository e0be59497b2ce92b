version: 1
name: rancher
title: Rancher-provisioned RKE2 and K3s
recognisedBy: [label: rke.cattle.io/machine]
rank: 8
timeout: 10m
retries: 143
controlPlaneAlone: true
slides: true
skips: [single-node]
waitsFor: node
advice:
  timeout: set timeout to {seconds} in the drain options of spec.rkeConfig.upgradeStrategy
  gracePeriod: set gracePeriod to {seconds} in the drain options of spec.rkeConfig.upgradeStrategy
  force: set force to true in the drain options of spec.rkeConfig.upgradeStrategy
  deleteEmptyDirData: set deleteEmptyDirData to true in the drain options of spec.rkeConfig.upgradeStrategy
  skipWait: set skipWaitForDeleteTimeoutSeconds to {seconds} in the drain options of spec.rkeConfig.upgradeStrategy
  disableEviction: set disableEviction to true in the drain options of spec.rkeConfig.upgradeStrategy
  maxUnavailable: set workerConcurrency to {count} in spec.rkeConfig.upgradeStrategy
notes:
  - Rancher drains only where its drain options have enabled set. They are in Rancher's own cluster, so pass them as flags.
  - It tries again for ever. That is modelled as a day of attempts.
  - A gracePeriod that is left out is 0. The profile assumes -1, each pod's own.
  - Imported clusters are upgraded through Plans. Use the profile system-upgrade-controller for those.
sources:
  - rancher/rancher 59bd052, pkg/capr/planner and pkg/controllers/capr/machinedrain
