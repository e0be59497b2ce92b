id: reboot-lock-held
severity: predicted
subject: halt
settledBy: [waiver]
when: halt.kind == 'locked'
message: The reboot lock of {{ drain.profile }} is held by {{ halt.detail }}
why: >-
  The lock has no time limit. {{ halt.certain ? 'No node reboots until it is released' : 'The
  upgrade depends on whether that node ever finishes' }}
explanation: >-
  A node takes kured's lock before its drain, and releases it after its reboot. Nothing else frees
  a lock without a time to live.
fixes:
  - advice: Release the lock.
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
