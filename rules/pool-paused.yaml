id: pool-paused
severity: predicted
subject: halt
when: halt.kind == 'paused'
message: >-
  {{ halt.objectKind }} {{ halt.objectName }} keeps {{ drain.profile }} from starting on these
  nodes
why: In that object, {{ halt.detail }}
explanation: >-
  The tool's own settings hold a pool back. No drain fails, and no node is upgraded.
fixes:
  - advice: >-
      Change that in {{ halt.objectKind }} {{ halt.objectName }} when its nodes are to be upgraded.
      If they are to stay as they are, leave them out with -l, or waive this finding.
