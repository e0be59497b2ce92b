version: 1
name: kubeadm
title: kubeadm upgrade, by hand as in its manual
controlPlaneAlone: true
runsKubeadm: true
waitsFor: nothing
advice:
  timeout: add --timeout={seconds}s to kubectl drain
  noTimeout: remove --timeout from kubectl drain
  gracePeriod: add --grace-period={seconds} to kubectl drain
  force: add --force to kubectl drain
  deleteEmptyDirData: add --delete-emptydir-data to kubectl drain
  skipWait: add --skip-wait-for-delete-timeout={seconds} to kubectl drain
  disableEviction: add --disable-eviction to kubectl drain
  maxUnavailable: upgrade {count} at a time
notes:
  - The manual's drain has no timeout, so a PodDisruptionBudget that never allows an eviction hangs the upgrade.
  - No node shows this profile, since other tools run kubeadm too. kubeadm's own checks apply wherever the cluster shows it.
sources:
  - kubernetes/website, content/en/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade.md
  - kubernetes/kubernetes, cmd/kubeadm/app/phases/upgrade/health.go
