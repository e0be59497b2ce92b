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

drain_preflight_target: "{{ drain_preflight_to_version or drain_preflight_tool_versions | join }}"

drain_preflight_cluster_flags: "{{ drain_preflight_cluster_options.items() | selectattr(1) | map('join', '=') | list }}"
drain_preflight_check_flags: >-
  {{ drain_preflight_check_options.items() | selectattr(1) | map('join', '=') | list
     + (drain_preflight_tool_arguments | join | replace('"', '') | replace("'", '')).split() }}

# Further arguments come as a list or as one string. -e NAME=VALUE makes a string even of a list.
drain_preflight_argument_list: >-
  {{ drain_preflight_args | from_yaml if drain_preflight_args is string and drain_preflight_args is match('\s*\[')
     else drain_preflight_args }}
drain_preflight_own_arguments: >-
  {{ drain_preflight_argument_list if drain_preflight_argument_list is string
     else drain_preflight_argument_list | map('string') | map('quote') | join(' ') }}

drain_preflight_command: >-
  {{ ([drain_preflight_binary] + drain_preflight_cluster_flags + drain_preflight_check_flags) | map('quote') | join(' ') }}
# The tool drains whatever node it has come to, so the gate must not leave that one out as done.
drain_preflight_gate_command: >-
  {{ drain_preflight_command }} {{ drain_preflight_own_arguments | regex_replace('(^| )--resume(?= |$)', '') }}
  --wait={{ drain_preflight_wait | quote }}
