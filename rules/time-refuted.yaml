id: time-refuted
severity: warning
subject: statement
when: statement.status == 'refuted'
message: >-
  {{ statement.fact }} {{ statement.value }} for {{ workload.id }} ({{ statement.origin }}) is not
  used, because {{ statement.reason }}
explanation: A pod in the cluster takes longer to stop than was declared or measured.
