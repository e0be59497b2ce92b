version: 1
name: rke2
title: The lablabs.rke2 Ansible role
deleteEmptyDirData: true
retries: 100
retryDelay: 15s
controlPlaneAlone: true
gates: [all-nodes-ready]
waitsFor: node
advice:
  timeout: add --timeout={seconds}s to rke2_drain_additional_args
  noTimeout: remove --timeout from rke2_drain_additional_args
  gracePeriod: add --grace-period={seconds} to rke2_drain_additional_args
  force: add --force to rke2_drain_additional_args
  skipWait: add --skip-wait-for-delete-timeout={seconds} to rke2_drain_additional_args
  disableEviction: add --disable-eviction to rke2_drain_additional_args
  waitForPods: set rke2_wait_for_all_pods_to_be_healthy to true, and rke2_wait_for_all_pods_to_be_healthy_args to "--for=condition=Ready -A --all pod --field-selector=status.phase!=Succeeded" (role 1.42 and ansible-core 2.16 or later)
resume:
  commands:
    - ansible-playbook -i {inventory} PLAYBOOK -e '{"rke2_allow_downgrade":true}'
  note: >-
    Give it the same rke2_version as before, and no --limit. The role needs its first server's facts,
    and by itself passes over each node that runs that version. Its test for a downgrade fails on a
    node that has the new binary and still runs the old one, so the command turns that test off.
notes:
  - The role drains only when rke2_drain_node_during_upgrade is true, and it is false by default.
  - The role takes the word "drained" in kubectl's standard output for success. `drain-preflight verify` checks the node itself.
  - It waits until as many nodes are Ready as its inventory has hosts. The inventory is assumed to list every node.
  - rke2_wait_for_all_pods_to_be_healthy waits for the pods outside kube-system, and --inventory reads it. With arguments of your own for it, give the check --wait-for-pods.
  - rke2_wait_for_all_pods_to_be_ready tests only a pod's phase, so it counts as no wait.
sources:
  - lablabs/ansible-role-rke2 4f66066, tasks/rolling_restart.yml, tasks/main.yml and defaults/main.yml
