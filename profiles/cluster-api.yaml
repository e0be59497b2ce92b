version: 1
name: cluster-api
title: Cluster API rollouts
recognisedBy: [annotation: cluster.x-k8s.io/machine]
rank: 4
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
slides: true
spares: ["cluster.x-k8s.io/drain in (skip,Skip,SKIP)"]
heldBy: [labelsUntilGone: "cluster.x-k8s.io/drain in (wait-completed,waitcompleted,WaitCompleted)"]
evictsAgain: true
atTimeout: force
afterwards: replaced
surge: { coversBatch: true, setsWidth: true }
onUnreachable: { gracePeriod: 1, skipWait: 1 }
waitsFor: node
advice:
  timeout: set deletion.nodeDrainTimeoutSeconds to {seconds} in the machine template
  noTimeout: remove deletion.nodeDrainTimeoutSeconds from the machine template
  maxUnavailable: set rollingUpdate.maxSurge to {count} and maxUnavailable to 0 in the MachineDeployment
  pause: set minReadySeconds to {seconds} in the MachineDeployment
notes:
  - Without a drain timeout the drain waits for ever. With one, the machine is then deleted with its pods. Give its value as --timeout.
  - Before v1beta2 that field is nodeDrainTimeout, and holds a duration.
  - MachineDeployments and MachineDrainRules are in the management cluster, and are not read.
  - Give the MachineDeployment's minReadySeconds as --pause.
sources:
  - kubernetes-sigs/cluster-api ae7ff04, core/reconcilers/machine/drain and core/reconcilers/machinedeployment
unconfirmed:
  - That a surge node is in the zone of the node that it replaces.
  - Whether minReadySeconds also spaces out the control plane.
