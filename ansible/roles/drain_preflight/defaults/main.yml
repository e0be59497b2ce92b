---
drain_preflight_binary: drain-preflight
drain_preflight_host: localhost
drain_preflight_become: false
drain_preflight_kubeconfig: ""
drain_preflight_context: ""

drain_preflight_profile: ""
drain_preflight_inventory: ""
drain_preflight_extra_vars: {}
drain_preflight_to_version: ""
drain_preflight_args: []
drain_preflight_report: "{{ lookup('env', 'PWD') | default(playbook_dir, true) }}/drain-preflight.md"

drain_preflight_verify_nodes:
  - "{{ kube_override_hostname | default(rke2_node_name) | default(inventory_hostname) }}"
drain_preflight_verify_wait: 1m
drain_preflight_verify_args: []
