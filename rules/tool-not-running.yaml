id: tool-not-running
severity: predicted
subject: halt
when: halt.kind == 'not-running'
message: >-
  The upgrade never starts, because {{ halt.objectKind }} {{ halt.objectNamespace }}/{{
  halt.objectName }} is not running
why: The cluster shows that {{ halt.detail }}
explanation: The tool runs in the cluster. Without a Ready pod it drains and upgrades no node.
fixes:
  - advice: Get a pod of {{ halt.objectName }} Ready, and check again.
