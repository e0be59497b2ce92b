version: 1
name: epicli
title: epicli upgrade (Epiphany)
deleteEmptyDirData: true
retries: 20
retryDelay: 5s
controlPlaneAlone: true
runsKubeadm: true
stepsThroughMinors: true
gates: [all-nodes-ready]
skips: [no-workers]
waitsFor: node
resume:
  commands:
    - epicli upgrade -b BUILD_FOLDER
  note: >-
    It goes over the nodes that are done too.
notes:
  - The drain has no timeout, so a PodDisruptionBudget that never allows an eviction hangs the upgrade.
  - No variable changes the drain's flags.
  - Every node is drained once per minor version on the way.
  - Its own --wait-for-pods stops the upgrade at any pod that is not Running and Ready, a finished one too, so no plan advises it. If you use it, give the check --wait-for-pods.
sources:
  - hitachienergy/epiphany f86679f, ansible/playbooks/roles/upgrade/tasks/kubernetes/utils
  - hitachienergy/epiphany f86679f, ansible/playbooks/upgrade.yml
