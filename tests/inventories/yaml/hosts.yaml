---
all:
  vars:
    kube_override_hostname: "{{ inventory_hostname_short }}"
  hosts:
    node3.example.com: &slow
      drain_retry_delay_seconds: 30
    node2.example.com:
      <<: *slow
    node1.example.com:
      drain_retry_delay_seconds: 1
  children:
    kube_control_plane:
      hosts: node1.example.com
    kube_node:
      hosts:
        node[2:3].example.com:
    k8s_cluster:
      vars:
        drain_grace_period: 10
      children:
        kube_control_plane:
          vars: { drain_grace_period: -1 }
        kube_node:
          vars: { drain_grace_period: -1 }
    a_wins:
      vars: { ansible_group_priority: 5, drain_retries: 0 }
      hosts:
        node[1:3].example.com:
    z_loses:
      vars: { drain_retries: 7 }
      hosts:
        node[1:3].example.com:
    calico_rr:
      hosts: {}
