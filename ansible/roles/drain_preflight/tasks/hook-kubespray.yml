---
- name: Note the command, since the plays that follow do not have this role's variables
  ansible.builtin.set_fact:
    drain_preflight_hook_command: "{{ 'sudo -n ' if drain_preflight_become | bool else '' }}{{ drain_preflight_gate_command }}"
    drain_preflight_hook_folder: "{{ playbook_dir }}"
  run_once: true # noqa: run-once[task]

- name: Note each host's node, and whether kubespray was to ask before its upgrade
  ansible.builtin.set_fact:
    drain_preflight_node: "{{ drain_preflight_node_name }}"
    drain_preflight_is_drained: "{{ drain_nodes | default(true) | bool }}"
    drain_preflight_confirm: "{{ upgrade_node_confirm | default(false) }}"

- name: Put the gate before each of kubespray's cordons
  ansible.builtin.include_vars: kubespray-hook.yml

- name: Require that nothing outranks the gate
  ansible.builtin.assert:
    that: upgrade_node_confirm == 'hooked'
    fail_msg: >-
      upgrade_node_confirm carries the gate, and -e outranks it. Set it in the inventory, or give
      -e drain_preflight_confirm=true instead.
    quiet: true
  vars:
    drain_preflight_is_probe: true
