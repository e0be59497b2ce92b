id: reboot-lock-held
severity: predicted
subject: halt
settledBy: [waiver]
when: halt.kind == 'locked'
message: >-
  The lock of {{ drain.profile }} has no time limit, and is held by {{ halt.detail }}: {{
  halt.certain ? 'no node reboots' : 'it depends on whether that node ever finishes' }}
explanation: >-
  A node takes kured's lock before its drain, and releases it after its reboot. Nothing else frees
  a lock without a time to live.
fixes:
  - advice: release the lock
    confirm: Do you know that no node is rebooting?
    command:
      - kubectl
      - -n
      - "{{ halt.objectNamespace }}"
      - annotate
      - daemonset/{{ halt.objectName }}
      - weave.works/kured-node-lock-
    cost: safe
  - advice: With --lock-ttl, later locks expire by themselves.
