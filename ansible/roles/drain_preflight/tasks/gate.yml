---
- name: Wait until this batch can be drained
  # A dry run drains nothing.
  when: not ansible_check_mode
  run_once: true # noqa: run-once[task]
  any_errors_fatal: true
  delegate_to: "{{ drain_preflight_host }}"
  vars:
    ansible_become: "{{ drain_preflight_become }}"
  block:
    - name: Wait for a go
      ansible.builtin.command:
        cmd: >-
          {{ drain_preflight_gate_command }} --max-unavailable={{ drain_preflight_gate_nodes | length }}
          -- {{ drain_preflight_gate_nodes | map('quote') | join(' ') }}
      register: drain_preflight_gated
      changed_when: false
      failed_when: false

    - name: Say what it waited for
      ansible.builtin.debug:
        msg: "{{ drain_preflight_gated.stderr_lines }}"
      when: drain_preflight_gated.stderr | default('') | length > 0

    - name: Stop before the cordon
      ansible.builtin.fail:
        msg: "{{ (drain_preflight_gated.stdout | default(drain_preflight_gated.stderr, true) | default(drain_preflight_gated.msg, true)).splitlines() }}"
      when: drain_preflight_gated.rc | default(2) != 0
