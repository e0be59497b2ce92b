title: OpenShift, when a Machine is deleted
force: true
deleteEmptyDirData: true
afterwards: replaced
onUnreachable: { gracePeriod: 1, skipWait: 1 }
notes:
  - The controller drains in attempts of 20s, for ever.
  - The wait between attempts, which grows from 5s to 1000s, is not part of the predicted time.
sources:
  - openshift/machine-api-operator 1c83be8, pkg/controller/machine/drain_controller.go
unconfirmed:
  - Machines are deleted one at a time, and no new one is ready before the drain ends.
