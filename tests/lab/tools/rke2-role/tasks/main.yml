---
- name: Stand in for the RKE2 role with its rolling restart alone
  environment:
    LAB_NODE: "{{ inventory_hostname }}"
  module_defaults:
    ansible.builtin.service:
      use: note_restart
  block:
    - name: Drain, restart and uncordon
      ansible.builtin.include_tasks: "{{ lookup('env', 'LAB_SOURCE') }}/tasks/rolling_restart.yml"
