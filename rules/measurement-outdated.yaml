id: measurement-outdated
severity: notice
subject: statement
when: statement.status == 'outdated'
message: >-
  The times in {{ statement.origin }} for {{ workload.id }} are not used: {{ statement.reason }}
explanation: >-
  Measured times hold only for the images and the grace period that they were measured with.
  Record another drain.
