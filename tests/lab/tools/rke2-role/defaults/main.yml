---
rke2_node_name: "{{ inventory_hostname }}"
rke2_service_name: rke2-server
rke2_drain_additional_args: ""
rke2_wait_for_all_pods_to_be_ready: false
rke2_wait_for_all_pods_to_be_healthy: false
