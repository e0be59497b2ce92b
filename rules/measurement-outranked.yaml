id: measurement-outranked
severity: warning
subject: statement
when: statement.status == 'outranked'
message: >-
  Check {{ statement.fact }} of {{ workload.id }}: in {{ statement.origin }}, {{ statement.reason }}
explanation: >-
  A real drain took longer than was declared. The declaration still counts, so the verdict may be
  too optimistic.
