---
- name: Check that every node can be drained
  run_once: true # noqa: run-once[task]
  any_errors_fatal: true
  delegate_to: "{{ drain_preflight_host }}"
  # The check only reads the cluster, so a dry run gets the real answer.
  check_mode: false
  vars:
    ansible_become: "{{ drain_preflight_become }}"
  block:
    - name: Require one target version and one drain for all hosts
      ansible.builtin.assert:
        that:
          - drain_preflight_tool_versions | length < 2
          - drain_preflight_tool_arguments | length < 2
        fail_msg: >-
          The hosts differ in their version or their drain arguments, and one check assumes one upgrade:
          {{ drain_preflight_tool_versions + drain_preflight_tool_arguments }}. Pass the value with -e.
        quiet: true

    - name: Make a scratch folder for the report and the script
      ansible.builtin.tempfile:
        state: directory
      register: drain_preflight_scratch
      changed_when: false

    - name: Predict the drains
      ansible.builtin.command:
        cmd: >-
          {{ drain_preflight_command }} -o json
          -o {{ ('markdown=' ~ drain_preflight_scratch.path ~ '/report.md') | quote }}
          -o {{ ('script=' ~ drain_preflight_scratch.path ~ '/plan.sh') | quote }}
          {{ ('--to-version=' ~ drain_preflight_target) | quote if drain_preflight_target else '' }}
          {{ '--wait-for-pods' if drain_preflight_has_gate | bool else '' }}
          {{ drain_preflight_own_arguments }}
      register: drain_preflight_result
      changed_when: false
      failed_when: false

    - name: Keep the report and the script
      ansible.builtin.fetch:
        src: "{{ drain_preflight_scratch.path }}/{{ item.key }}"
        dest: "{{ item.value }}"
        flat: true
      loop: "{{ {'report.md': drain_preflight_report, 'plan.sh': drain_preflight_script} | dict2items }}"
      loop_control:
        label: "{{ item.value }}"
      when: drain_preflight_result.stdout | default('') is match('{')
      changed_when: false

    - name: Remove the scratch folder
      ansible.builtin.file:
        path: "{{ drain_preflight_scratch.path }}"
        state: absent
      changed_when: false

    # Ansible prints a list one item to a line, and a text all on one.
    - name: Say what the check found
      ansible.builtin.debug:
        msg: "{{ lookup('template', 'summary.j2').splitlines() }}"
      when: drain_preflight_result.stdout | default('') is match('{')

    - name: Stop on no-go
      ansible.builtin.fail:
        msg: drain-preflight says no-go. The causes are above, and the report has the fixes.
      when: drain_preflight_result.rc | default(2) == 1 and drain_preflight_result.stdout is match('{')

    - name: Stop if the check could not run
      ansible.builtin.fail:
        msg: >-
          {{ drain_preflight_binary }} on {{ drain_preflight_host }} could not check the cluster:
          {{ drain_preflight_result.stderr | default(drain_preflight_result.msg, true) }}
      when: drain_preflight_result.rc | default(2) != 0

    # An option that the gate refuses must not show only half-way through the upgrade.
    - name: Try the gate's command
      ansible.builtin.command:
        cmd: >-
          {{ drain_preflight_gate_command }} --wait=0s --max-unavailable=1
          -- {{ (drain_preflight_result.stdout | from_json).nodes[-1].name | quote }}
      register: drain_preflight_tried
      changed_when: false
      failed_when: drain_preflight_tried.rc not in [0, 1]
      when: drain_preflight_has_gate | bool
