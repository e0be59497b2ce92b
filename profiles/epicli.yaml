title: epicli upgrade (Epiphany)
deleteEmptyDirData: true
retries: 20
retryDelay: 5s
controlPlaneAlone: true
gates: [all-nodes-ready]
skips: [no-workers]
resume:
  commands:
    - epicli upgrade -b BUILD_FOLDER
  note: >-
    It goes over the nodes that are done too.
notes:
  - The drain has no timeout, so a budget that never allows an eviction hangs the upgrade.
  - No variable changes the drain's flags.
  - Every node is drained once per minor version on the way.
  - With --wait-for-pods it also waits for every pod to be Ready, which is not checked.
sources:
  - hitachienergy/epiphany f86679f, ansible/playbooks/roles/upgrade/tasks/kubernetes/utils
  - hitachienergy/epiphany f86679f, ansible/playbooks/upgrade.yml
