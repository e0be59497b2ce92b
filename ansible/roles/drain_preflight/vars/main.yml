---
drain_preflight_cluster_options:
  --kubeconfig: "{{ drain_preflight_kubeconfig }}"
  --context: "{{ drain_preflight_context }}"

# With an inventory, drain-preflight reads the tool's variables itself.
drain_preflight_tool: "{{ '' if drain_preflight_inventory else drain_preflight_profile }}"
drain_preflight_version_variable: "{{ {'kubespray': 'kube_version', 'rke2': 'rke2_version'}[drain_preflight_tool] | default('') }}"
drain_preflight_tool_versions: >-
  {{ groups.all | map('extract', hostvars) | selectattr(drain_preflight_version_variable, 'defined')
     | map(attribute=drain_preflight_version_variable) | map('string') | unique | list
     if drain_preflight_version_variable and not drain_preflight_to_version else [] }}
drain_preflight_tool_arguments: >-
  {{ groups.all | map('extract', hostvars) | selectattr('rke2_drain_additional_args', 'defined')
     | map(attribute='rke2_drain_additional_args') | unique | list
     if drain_preflight_tool == 'rke2' else [] }}

drain_preflight_check_options:
  --profile: "{{ drain_preflight_profile }}"
  --inventory: "{{ drain_preflight_inventory }}"
  --extra-vars: "{{ drain_preflight_extra_vars | to_json if drain_preflight_extra_vars else '' }}"
  --to-version: "{{ drain_preflight_to_version or drain_preflight_tool_versions | join }}"

drain_preflight_cluster_flags: "{{ drain_preflight_cluster_options.items() | selectattr(1) | map('join', '=') | list }}"
drain_preflight_check_flags: >-
  {{ drain_preflight_check_options.items() | selectattr(1) | map('join', '=') | list
     + (drain_preflight_tool_arguments | join | replace('"', '') | replace("'", '')).split() }}
