version: 1
name: openshift-machine-api
title: OpenShift, when a Machine is deleted
recognisedBy: [annotation: machine.openshift.io/machine]
rank: 1
force: true
deleteEmptyDirData: true
gates: [control-plane-open]
afterwards: replaced
surge: { nodes: 1, workersOnly: true }
surgesOn: ["aws://", "azure://", "gce://", "ibm", "nutanix://", "openstack://", "vsphere://"]
onUnreachable: { gracePeriod: 1, skipWait: 1 }
waitsFor: nothing
notes:
  - The controller drains in attempts of 20s, for ever.
  - The wait between attempts, which grows from 5s to 1000s, is not part of the predicted time.
  - A MachineSet makes a new Machine as soon as the old one is deleted. That counts as a surge, though the drain does not wait for it. Give --surge 0 for a Machine without a MachineSet.
  - A Machine's preDrain hooks are not read.
sources:
  - openshift/machine-api-operator 9511961, pkg/controller/machine/drain_controller.go and pkg/controller/machineset/controller.go
unconfirmed:
  - Machines are deleted one at a time.
