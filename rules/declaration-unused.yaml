id: declaration-unused
severity: warning
subject: statement
when: statement.status == 'unused'
message: >-
  {{ workload.name == '' ? statement.origin : workload.id }} has {{ statement.fact }} `{{
  statement.value }}`, which matches nothing: {{ statement.reason }}
explanation: >-
  A declaration, or a file of measured times, fits no workload or no emptyDir. It may be mistyped,
  or meant for another cluster.
