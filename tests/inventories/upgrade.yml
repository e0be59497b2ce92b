---
# Visits hosts with the patterns and `serial` of kubespray's upgrade, and logs what each one sees.
- name: Fill the derived groups
  hosts: all
  gather_facts: false
  tasks:
    - name: Join the group that replaces an old name
      ansible.builtin.group_by:
        key: "{{ item.new }}"
      when: item.old in group_names
      loop:
        - { old: kube-master, new: kube_control_plane }
        - { old: kube-node, new: kube_node }
    - name: Join the cluster
      ansible.builtin.group_by:
        key: k8s_cluster
      when: group_names | intersect(['kube_control_plane', 'kube_node', 'calico_rr']) | length > 0

- name: Visit the control plane
  hosts: kube_control_plane
  serial: 1
  gather_facts: false
  tasks: &log
    - name: Log the host
      ansible.builtin.debug:
        msg:
          node: "{{ kube_override_hostname | default(inventory_hostname) }}"
          batch: "{{ ansible_play_batch }}"
          host: "{{ inventory_hostname }}"
          isControlPlane: "{{ 'kube_control_plane' in group_names }}"
          vars:
            drain_timeout: "{{ drain_timeout | default('360s') }}"
            drain_grace_period: "{{ drain_grace_period | default(300) }}"
            drain_pod_selector: "{{ drain_pod_selector | default('') }}"
            drain_retries: "{{ drain_retries | default(3) }}"
            drain_retry_delay_seconds: "{{ drain_retry_delay_seconds | default(10) }}"

- name: Visit the workers
  hosts: kube_node:calico_rr:!kube_control_plane
  serial: "{{ serial | default('20%') }}"
  gather_facts: false
  tasks: *log
