id: annotation-unreadable
severity: warning
subject: statement
when: statement.status == 'unreadable'
message: >-
  Annotation {{ statement.fact }}={{ statement.value }} on {{ workload.id }} is ignored: {{
  statement.reason }}
explanation: A drain-preflight annotation has a key or a value that is not valid.
