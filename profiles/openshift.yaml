version: 1
name: openshift
title: OpenShift upgrades (machine-config operator)
recognisedBy: [annotation: machineconfiguration.openshift.io/currentConfig]
rank: 7
settings: machine-config-pools
poolsTogether: true
order: zone-then-oldest
timeout: 1h
retries: 23
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
slides: true
gates: [few-nodes-unavailable]
nodeState:
  annotation: machineconfiguration.openshift.io/state
  updating: Working
  degraded: [Degraded, Unreconcilable]
skips: [single-node]
waitsFor: node
advice:
  maxUnavailable: set spec.maxUnavailable to {count} on the MachineConfigPool
notes:
  - The operator drains in attempts of 90s. After an hour it reports the drain as failed, and goes on trying.
  - That is modelled as a day of one-hour attempts, so a drain of over an hour is a warning.
  - The wait between attempts, 1m at first and 5m after ten minutes, is not part of the predicted time.
  - All pools update at the same time. Without MachineConfigPools, master and worker are assumed.
sources:
  - openshift/machine-config-operator 7ff337a, pkg/controller/{node,drain,common} and pkg/daemon/drain.go
