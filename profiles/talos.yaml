version: 1
name: talos
title: talosctl upgrade, from Talos 1.13
recognisedBy: [osImage: Talos]
rank: 3
timeout: 5m
force: true
deleteEmptyDirData: true
controlPlaneAlone: true
waitsFor: node
advice:
  timeout: talosctl upgrade --drain-timeout={duration}
  maxUnavailable: give talosctl upgrade at most {count} in --nodes
resume:
  doneBy: os-image
  commands:
    - talosctl upgrade --image IMAGE --nodes {address}
  note: >-
    Then do the same for each of the others.
batches:
  each: talosctl upgrade --image IMAGE --nodes {addresses}
  note: Stop at the first that fails.
notes:
  - All the nodes of one --nodes are drained together. The profile assumes one for each command.
  - Before 1.13 the node drains itself for up to 5m, and reboots even if that fails.
  - talosctl upgrade-k8s drains nothing.
sources:
  - siderolabs/talos ad88231, cmd/talosctl/cmd/talos/upgrade.go and drain.go
  - siderolabs/go-kubernetes 0caf1f2, kubernetes/nodedrain/nodedrain.go
