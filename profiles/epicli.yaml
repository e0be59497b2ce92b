title: epicli upgrade (Epiphany)
deleteEmptyDirData: true
retries: 20
retryDelay: 5s
controlPlaneAlone: true
notes:
  - The drain has no timeout, so a budget that never allows an eviction hangs the upgrade.
  - No variable changes the drain's flags.
  - Every node is drained once per minor version on the way. A cluster without workers is not drained.
sources:
  - hitachienergy/epiphany 0a2993a, ansible/playbooks/roles/upgrade/tasks/kubernetes/utils/drain.yml
  - hitachienergy/epiphany 0685bd5, ansible/playbooks/upgrade.yml
