id: pool-paused-at-times
severity: warning
subject: halt
when: halt.kind == 'paused-at-times'
message: >-
  {{ drain.profile }} pauses {{ halt.objectKind }} {{ halt.objectName }} at set times: {{
  halt.detail }}
explanation: >-
  A disruption budget with a schedule stops the upgrade while it is active. The upgrade continues
  afterwards.
