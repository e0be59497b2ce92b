version: 1
name: kubespray
title: kubespray's upgrade-cluster.yml
timeout: 360s
gracePeriod: 300
force: true
deleteEmptyDirData: true
retries: 3
retryDelay: 10s
maxUnavailable: 20%
controlPlaneAlone: true
runsKubeadm: true
skips: [not-ready, cordoned]
waitsFor: nothing
advice:
  timeout: -e drain_timeout={seconds}s
  gracePeriod: -e drain_grace_period={seconds}
  disableEviction: "-e '{\"drain_fallback_enabled\": true}'"
  maxUnavailable: -e serial={count} {forks}
  pause: -e upgrade_node_pause_seconds={seconds}
beforeLimit:
  always: ansible-playbook -b -i {inventory} playbooks/facts.yml
  etcd: ansible-playbook -b -i {inventory} upgrade-cluster.yml --limit etcd:kube_control_plane --tags download,etcd
resume:
  doneBy: kubelet-and-uncordon
  commands:
    - ansible-playbook -b -i {inventory} upgrade-cluster.yml --limit {hosts} -e serial={count} {forks}
  last: ansible-playbook -b -i {inventory} upgrade-cluster.yml --tags external-cloud-controller,network,policy-controller,ingress-controller,external-provisioner,apps,resolvconf
  note: >-
    Add the -e options of the first run to each. A run with --tags drains no node. kubespray leaves a
    cordoned node cordoned, so uncordon it first. To keep the gate before each drain, give the run
    that drains ansible/kubespray-upgrade.yml as its playbook, and -e drain_preflight_args=--resume.
batches:
  controlPlane: ansible-playbook -b -i {inventory} upgrade-cluster.yml --limit {hosts} -e serial=1
  controlPlaneGroup: kube_control_plane
  each: ansible-playbook -b -i {inventory} upgrade-cluster.yml --limit {hosts} -e serial={count} {forks}
  note: >-
    Add your usual -e options to each, and stop at the first that fails. A run with --tags drains no
    node. Workers that are not drained are in no batch, and need a run of their own.
notes:
  - A node that is cordoned already is upgraded with its pods on it, and stays cordoned.
  - The grace period replaces each pod's own, also where that is shorter.
  - --inventory reads the drain variables and the order of the hosts.
  - Ansible takes `serial` from -e only, never from the inventory.
  - From v2.31, drain_timeout must be written in seconds, or the drain is killed after 120s.
  - Between batches it waits only for the Cilium pod of a node. upgrade_node_confirm turns upgrade_node_pause_seconds off.
sources:
  - kubernetes-sigs/kubespray 46dbdd3, roles/upgrade/pre-upgrade and playbooks/upgrade_cluster.yml
  - kubernetes-sigs/kubespray 46dbdd3, roles/upgrade/post-upgrade
