version: 1
name: gardener
title: Gardener's machine-controller-manager
recognisedBy: [label: node.gardener.cloud/machine-name]
rank: 6
poolLabels: [worker.gardener.cloud/pool, topology.kubernetes.io/zone]
order: oldest
timeout: 2h
force: true
deleteEmptyDirData: true
slides: true
skips: [not-ready]
volumesInTurn: true
atTimeout: force
afterwards: replaced
surge: { coversBatch: true, setsWidth: true }
waitsFor: node
advice:
  timeout: set machineControllerManager.machineDrainTimeout to {duration} in the Shoot's worker pool
  maxUnavailable: set maxSurge to {count} for each zone, and maxUnavailable to 0, in the Shoot's worker pool
notes:
  - A node that has not been Ready for 5m is deleted without a drain.
  - A lower maxEvictRetries deletes a pod that its PDB protects before the timeout. That is not modelled.
  - Gardener sets minReadySeconds, but the controller looks only at a machine's phase, so that is no pause.
sources:
  - gardener/machine-controller-manager 54caf54, pkg/util/provider/{drain,machinecontroller} and pkg/controller
unconfirmed:
  - Pools and zones are checked in turn. Gardener may roll them at the same time.
