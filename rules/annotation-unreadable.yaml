id: annotation-unreadable
severity: warning
subject: statement
when: statement.status == 'unreadable'
message: >-
  {{ workload.id }} has annotation {{ statement.fact }}={{ statement.value }}, which is not used:
  {{ statement.reason }}
explanation: An annotation for drain-preflight has a key or a value that means nothing.
