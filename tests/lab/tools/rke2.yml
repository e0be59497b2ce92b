---
- name: Run the RKE2 role's rolling restart
  hosts: kube_control_plane:kube_node
  serial: 1
  any_errors_fatal: true
  gather_facts: false
  vars:
    rke2_data_path: "{{ playbook_dir }}"
    rke2_servers_group_name: kube_control_plane
    rke2_cluster_group_name: all
    rke2_drain_node_during_upgrade: true
  roles:
    - rke2-role
