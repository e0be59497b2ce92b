---
# Runs the lablabs.rke2 role, with a check before it and a gate before each drain. The role has no
# hook between two nodes, so it runs for one host at a time.
- name: Check the whole upgrade
  hosts: all
  gather_facts: false
  any_errors_fatal: true
  vars:
    drain_preflight_profile: rke2
    drain_preflight_has_gate: true
    drain_preflight_servers: "{{ groups[rke2_servers_group_name | default('masters')] | default([]) }}"
    drain_preflight_members: "{{ groups[rke2_cluster_group_name | default('k8s_cluster')] | default([]) }}"
  pre_tasks:
    - name: Require an upgrade that drains
      ansible.builtin.assert:
        that:
          - drain_preflight_servers | length > 0
          - rke2_drain_node_during_upgrade | default(false) | bool
        fail_msg: >-
          This playbook needs rke2_drain_node_during_upgrade to be true, and the servers in the group that
          rke2_servers_group_name names. Give the role's variables in the inventory or with -e.
        quiet: true
      when: inventory_hostname in drain_preflight_members or drain_preflight_members | length == 0

    - name: Tell the servers from the agents
      ansible.builtin.group_by:
        key: drain_preflight_rke2_{{ 'servers' if inventory_hostname in drain_preflight_servers else 'agents' }}
      when: inventory_hostname in drain_preflight_members
      changed_when: false

    # The role's defaults and templates read them, also of servers that --limit leaves out.
    - name: Gather the facts of all servers
      ansible.builtin.setup:
      delegate_to: "{{ item }}"
      delegate_facts: true
      loop: "{{ drain_preflight_servers }}"
      run_once: true # noqa: run-once[task]
  roles:
    - drain_preflight
  post_tasks:
    # On its first server the role waits for all of them, and a new host's turn would never come.
    - name: Require that every host has joined
      ansible.builtin.assert:
        that: (drain_preflight_result.stdout | from_json).cluster.nodes == drain_preflight_members | length
        fail_msg: The role needs as many nodes in the cluster as it has hosts. Join or remove hosts before the upgrade.
        quiet: true
      run_once: true # noqa: run-once[task]

- name: Upgrade the servers and then the agents, one at a time
  hosts:
    - ~^drain_preflight_rke2_servers$
    - ~^drain_preflight_rke2_agents$
  serial: 1
  become: true
  any_errors_fatal: true
  vars:
    drain_preflight_profile: rke2
  tasks:
    - name: Read the version that the node runs
      ansible.builtin.command:
        argv:
          - "{{ rke2_data_path | default('/var/lib/rancher/rke2') }}/bin/kubectl"
          - --kubeconfig
          - /etc/rancher/rke2/rke2.yaml
          - get
          - node/{{ rke2_node_name | default(inventory_hostname) }}
          - --output=jsonpath={.status.nodeInfo.kubeletVersion}
      delegate_to: "{{ groups[rke2_servers_group_name | default('masters')] | first }}"
      register: drain_preflight_running
      changed_when: false
      failed_when: false
      check_mode: false

    # The role does not drain a node that runs rke2_version.
    - name: Wait until the node can be drained
      ansible.builtin.include_role:
        name: drain_preflight
        tasks_from: gate
      when: drain_preflight_running.rc != 0 or drain_preflight_running.stdout != rke2_version | default('')

    # The role's own test for a downgrade fails on a node that has the new binary and still runs the old one.
    - name: Tell the role that this is no downgrade
      ansible.builtin.set_fact:
        rke2_allow_downgrade: true
      when:
        - drain_preflight_running.stdout is match('v[0-9]')
        - rke2_version is defined
        - rke2_version[1:].split('+')[0] is version(drain_preflight_running.stdout[1:].split('+')[0], '>=')

    - name: Upgrade the node
      ansible.builtin.include_role:
        name: "{{ drain_preflight_rke2_role | default('lablabs.rke2') }}"
