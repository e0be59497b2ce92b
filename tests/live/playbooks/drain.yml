---
# Stands in for an upgrade tool.
- name: Upgrade the nodes
  hosts: kube_node
  serial: 1
  gather_facts: false
  tasks:
    - name: Cordon the node
      ansible.builtin.command: kubectl cordon {{ inventory_hostname }}

    - name: Drain the node
      ansible.builtin.command: kubectl drain {{ inventory_hostname }} --ignore-daemonsets --timeout=1m
      when: not skip_drain | default(false)

    - name: Verify the drain
      ansible.builtin.include_role:
        name: drain_preflight
        tasks_from: verify

    - name: Restart the node
      ansible.builtin.debug:
        msg: restarted {{ inventory_hostname }}

    - name: Uncordon the node
      ansible.builtin.command: kubectl uncordon {{ inventory_hostname }}
