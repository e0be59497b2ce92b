---
# Reads kubespray's variable where its roles/upgrade/pre-upgrade does. tests/tool-runs has runs of the real role.
- name: Stand in for upgrade-cluster.yml
  hosts: kube_node
  serial: 1
  any_errors_fatal: true
  gather_facts: false
  tasks:
    - name: Confirm node upgrade
      ansible.builtin.debug:
        msg: asked about {{ inventory_hostname }}
      when: upgrade_node_confirm

    - name: Let the upgrade of this node tighten a PodDisruptionBudget
      ansible.builtin.command:
        argv: [kubectl, patch, pdb/web, --type=merge, '--patch={"spec": {"maxUnavailable": 0}}']
      changed_when: true

    - name: Tell that it was upgraded
      ansible.builtin.debug:
        msg: upgraded {{ inventory_hostname }}
