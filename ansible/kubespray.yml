---
# Checks the drains of kubespray's upgrade-cluster.yml, with this run's inventory and -e arguments.
- name: Form the k8s_cluster group, whose variables kubespray uses
  # A regular expression, since Ansible warns about each named group that does not exist.
  hosts: ~^(kube_control_plane|kube-master|kube[_-]node|calico[_-]rr)$
  gather_facts: false
  tags: [always]
  tasks:
    - name: Join k8s_cluster
      ansible.builtin.group_by:
        key: k8s_cluster
      changed_when: false

# A task cannot tell `serial` in -e, which counts, from `serial` in the inventory, which does not.
- name: Measure a batch of workers
  hosts:
    - ~^(kube[_-]node|calico[_-]rr)$
    - "!~^(kube_control_plane|kube-master)$"
  serial: "{{ serial | default('20%') }}"
  gather_facts: false
  tags: [always]
  tasks:
    - name: Note the size of the first batch
      ansible.builtin.set_fact:
        drain_preflight_batch_size: "{{ ansible_play_batch | length }}"

    - name: Skip the other batches
      ansible.builtin.meta: end_play

- name: Check the drains before the upgrade
  hosts: all
  gather_facts: false
  any_errors_fatal: true
  tags: [always]
  vars:
    drain_preflight_profile: kubespray
    drain_preflight_inventory: "{{ ansible_inventory_sources | first }}"
    drain_preflight_extra_vars: "{{ lookup('template', 'kubespray-vars.j2') | from_yaml }}"
  pre_tasks:
    - name: Require a single inventory
      ansible.builtin.assert:
        that: ansible_inventory_sources | length == 1
        fail_msg: drain-preflight reads one inventory. Put the sources in one folder, and pass that to -i.
        quiet: true
      run_once: true # noqa: run-once[task]
  roles:
    - drain_preflight
  post_tasks:
    - name: Put the gate before each drain
      ansible.builtin.include_role:
        name: drain_preflight
        tasks_from: hook-kubespray
      when: drain_preflight_has_gate | bool
