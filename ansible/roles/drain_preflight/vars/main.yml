---
drain_preflight_cluster_options:
  --kubeconfig: "{{ drain_preflight_kubeconfig }}"
  --context: "{{ drain_preflight_context }}"

drain_preflight_check_options:
  --profile: "{{ drain_preflight_profile }}"
  --inventory: "{{ drain_preflight_inventory }}"
  --extra-vars: "{{ drain_preflight_extra_vars | to_json if drain_preflight_extra_vars else '' }}"
  --to-version: "{{ drain_preflight_to_version }}"

drain_preflight_cluster_flags: "{{ drain_preflight_cluster_options.items() | selectattr(1) | map('join', '=') | list }}"
drain_preflight_check_flags: "{{ drain_preflight_check_options.items() | selectattr(1) | map('join', '=') | list }}"
