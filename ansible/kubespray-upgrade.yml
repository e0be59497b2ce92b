---
# Runs kubespray's upgrade-cluster.yml, with a check before it and a gate before each drain.
# Start it from kubespray's folder, with the options that you would give upgrade-cluster.yml.
- name: Check the whole upgrade
  ansible.builtin.import_playbook: kubespray.yml
  vars:
    drain_preflight_has_gate: true

- name: Upgrade the cluster
  ansible.builtin.import_playbook: "{{ drain_preflight_upgrade_playbook | default(lookup('env', 'PWD') ~ '/upgrade-cluster.yml') }}"
