---
- name: Verify the drain
  # A dry run has drained nothing.
  when: not ansible_check_mode
  any_errors_fatal: true
  delegate_to: "{{ drain_preflight_host }}"
  vars:
    ansible_become: "{{ drain_preflight_become }}"
  block:
    - name: Look for pods that the drain left behind
      ansible.builtin.command:
        argv: >-
          {{ [drain_preflight_binary, 'verify', '--wait=' ~ drain_preflight_verify_wait]
             + drain_preflight_cluster_flags + drain_preflight_verify_args + drain_preflight_verify_nodes }}
      register: drain_preflight_verified
      changed_when: false
      failed_when: false

    - name: Stop unless the nodes are cordoned and empty
      ansible.builtin.fail:
        msg: >-
          The drain could not be verified:
          {{ drain_preflight_verified.stdout | default(drain_preflight_verified.stderr, true)
             | default(drain_preflight_verified.msg, true) }}
      when: drain_preflight_verified.rc | default(2) != 0
