id: declaration-doubted
severity: notice
subject: statement
when: statement.status == 'doubted'
message: >-
  {{ workload.id }} is declared to have {{ statement.fact }} {{ statement.value }} ({{
  statement.origin }}), but {{ statement.reason }}
explanation: >-
  A declared time is shorter than the cluster shows. It never undercuts what is certain: a preStop
  sleep, or a probe's delay.
