version: 1
name: system-upgrade-controller
title: Rancher's system-upgrade-controller
recognisedBy: [labelPrefix: plan.upgrade.cattle.io/, plan]
rank: 6
settings: plans
timeout: 10m
deleteEmptyDirData: true
controlPlaneAlone: true
slides: true
spares: [upgrade.cattle.io/controller]
waitsFor: node
advice:
  timeout: set spec.jobActiveDeadlineSecs on the Plan to at least {seconds} plus the upgrade's own time, and spec.drain.timeout to {duration} or more, with its unit. The controller's SYSTEM_UPGRADE_JOB_ACTIVE_DEADLINE_SECONDS_MAX, if set, must allow that
  noTimeout: set spec.jobActiveDeadlineSecs to 0 on the Plan, and remove spec.drain.timeout
  gracePeriod: set spec.drain.gracePeriod to {seconds} on the Plan
  force: set spec.drain.force to true on the Plan
  deleteEmptyDirData: set spec.drain.deleteEmptydirData to true on the Plan
  skipWait: set spec.drain.skipWaitForDeleteTimeout to {seconds} on the Plan
  disableEviction: set spec.drain.disableEviction to true on the Plan
  maxUnavailable: set spec.concurrency to {count} on the Plan
  pause: set spec.postCompleteDelay to {duration} on the Plan (from v0.15)
notes:
  - The limit is the deadline of the upgrade's Job, which must also cover the upgrade itself.
  - The controller reads a bare number in spec.drain.timeout as nanoseconds.
  - A Plan without spec.drain does not drain. Of several Plans for one node, the one with the strictest drain is checked.
  - Its order comes from a hash of the new version, so nodes are checked in the order of their names.
  - Give a Plan's postCompleteDelay as --pause.
sources:
  - rancher/system-upgrade-controller d357e23, pkg/upgrade/job/job.go and pkg/upgrade/plan/plan.go
  - rancher/system-upgrade-controller d357e23, pkg/upgrade/handle_batch.go
