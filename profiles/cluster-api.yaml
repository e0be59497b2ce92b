title: Cluster API rollouts
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
atTimeout: force
afterwards: replaced
surge: 1
onUnreachable: { gracePeriod: 1, skipWait: 1 }
advice:
  timeout: set nodeDrainTimeout to {duration} in the machine template
  noTimeout: remove nodeDrainTimeout from the machine template
notes:
  - Without nodeDrainTimeout the drain waits for ever. With it, the machine is then deleted with its pods. Give its value as --timeout.
  - MachineDrainRules and the cluster.x-k8s.io/drain label are not modelled.
sources:
  - kubernetes-sigs/cluster-api be6043d, docs/book/src/tasks/automated-machine-management/machine_deletions.md
unconfirmed:
  - One node at a time, with a surge of one.
