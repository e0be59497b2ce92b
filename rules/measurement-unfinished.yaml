id: measurement-unfinished
severity: notice
subject: statement
when: statement.status == 'unfinished'
message: >-
  {{ statement.origin }} gives no {{ statement.fact }} for {{ workload.id }}: {{ statement.reason }}
explanation: >-
  A time that is known only as "at least" shortens no bound. The pod was killed at the end of its
  grace period, or the watch did not see it finish.
