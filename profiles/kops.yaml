title: kops rolling-update cluster
timeout: 15m
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
afterwards: replaced
surge: 1
advice:
  timeout: kops rolling-update cluster --drain-timeout={duration}
  noTimeout: kops rolling-update cluster --drain-timeout=0
notes:
  - The surge of one is the default for workers on AWS. Other clouds and the control plane have none.
  - Old releases have no timeout.
sources:
  - kubernetes/kops 268927e, cmd/kops/rolling-update_cluster.go and pkg/instancegroups
  - kubernetes/kops 08c122e, docs/operations/rolling-update.md
