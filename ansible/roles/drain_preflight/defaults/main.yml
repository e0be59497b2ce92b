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

drain_preflight_script: "{{ drain_preflight_report | dirname | default('.', true) }}/drain-preflight-plan.sh"

drain_preflight_node_name: "{{ kube_override_hostname | default(rke2_node_name) | default(inventory_hostname) }}"

drain_preflight_has_gate: false
drain_preflight_wait: 30m
drain_preflight_gate_nodes: >-
  {%- set nodes = [] -%}
  {%- for host in ansible_play_batch -%}
  {%-   set _ = nodes.append(hostvars[host].kube_override_hostname | default(hostvars[host].rke2_node_name) | default(host)) -%}
  {%- endfor -%}
  {{ nodes }}

drain_preflight_verify_nodes:
  - "{{ drain_preflight_node_name }}"
drain_preflight_verify_wait: 1m
drain_preflight_verify_args: []
