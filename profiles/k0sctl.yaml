version: 1
name: k0sctl
title: k0sctl apply
timeout: 5m
gracePeriod: 120
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
skips: [control-plane]
waitsFor: node
advice:
  timeout: set spec.options.drain.timeout to {duration} in k0sctl.yaml
  gracePeriod: set spec.options.drain.gracePeriod to {duration} in k0sctl.yaml
  skipWait: set spec.options.drain.skipWaitForDeleteTimeout to {duration} in k0sctl.yaml
resume:
  commands:
    - k0sctl apply
notes:
  - Workers go one at a time for any workerDisruptionPercent under 100, and up to 30 together at 100.
  - The grace period replaces each pod's own, also where that is shorter.
  - The option evictTaint, which bypasses PDBs, is not modelled.
  - Nothing on a node shows k0sctl, so --profile auto does not find it.
sources:
  - k0sproject/k0sctl f4005b6, phase/upgrade_workers.go and pkg/apis/k0sctl.k0sproject.io/v1beta1/cluster/options.go
