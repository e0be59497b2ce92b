version: 1
name: kops
title: kops rolling-update cluster
recognisedBy: [label: kops.k8s.io/instancegroup]
rank: 5
poolLabels: [kops.k8s.io/instancegroup]
timeout: 15m
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
slides: true
gates: [validation]
afterwards: replaced
surge: { nodes: 1, workersOnly: true }
surgesOn: ["aws://"]
waitsFor: system-pods
pause: 30s
advice:
  timeout: kops rolling-update cluster --drain-timeout={duration}
  noTimeout: kops rolling-update cluster --drain-timeout=0
  maxUnavailable: set rollingUpdate.maxUnavailable in the instance group so that it and maxSurge add up to {count}
  pause: kops rolling-update cluster --node-interval={duration}
resume:
  commands:
    - kops rolling-update cluster --yes
notes:
  - The surge of one is the default on AWS, and is assumed for nodes without a provider id. Other clouds and the control plane have none.
  - It drains maxSurge + maxUnavailable nodes at a time. Give that sum as --max-unavailable, and maxSurge as --surge.
  - Old releases have no timeout.
  - Its pause is the post-drain delay of 5s, the node interval of 15s, and 10s between two validations.
sources:
  - kubernetes/kops 268927e, cmd/kops/rolling-update_cluster.go, pkg/instancegroups and pkg/validation
unconfirmed:
  - The order within a group, and the zone of a surge node. Both are the cloud's choice.
