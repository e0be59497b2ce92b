title: OpenShift upgrades (machine-config operator)
timeout: 1h
retries: 23
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
advice:
  maxUnavailable: set spec.maxUnavailable to {count} on the MachineConfigPool
notes:
  - The operator drains in attempts of 90s. After an hour it reports the drain as failed, and goes on trying.
  - That is modelled as a day of one-hour attempts, so a drain of over an hour is a warning.
  - The wait between attempts, 1m at first and 5m after ten minutes, is not part of the predicted time.
sources:
  - openshift/machine-config-operator 04b17f3, pkg/controller/drain/drain_controller.go
unconfirmed:
  - One node at a time. Separate pools may update at the same time.
