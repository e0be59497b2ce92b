---
# kubespray has no hook before a drain. But roles/upgrade/pre-upgrade/tasks/main.yml reads this
# variable for each batch just before its cordon, and Ansible evaluates a variable when it is read.
upgrade_node_confirm: >- # noqa: var-naming[no-role-prefix]
  {{ 'hooked' if drain_preflight_is_probe | default(false) else
     lookup('drain_preflight_gate', *drain_preflight_batch_nodes,
            command=drain_preflight_hook_command, chdir=drain_preflight_hook_folder) is defined
     and drain_preflight_confirm | bool }}

drain_preflight_batch_nodes: >-
  {{ [] if ansible_check_mode else
     ansible_play_batch | map('extract', hostvars) | selectattr('drain_preflight_is_drained')
     | map(attribute='drain_preflight_node') | list }}
