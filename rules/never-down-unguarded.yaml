id: never-down-unguarded
severity: warning
subject: workload
when: >-
  workload.neverDown && !workload.guarded && workload.replicas > 1 &&
  workload.podsToEvict >= workload.replicas
message: >-
  {{ workload.id }} is declared never to be down, and has no budget: it stays up only if each
  replacement is Ready before the next drain begins
explanation: >-
  The simulation lets pods settle between two drains. Only a budget makes a real upgrade wait for
  them.
fixes:
  - action: add-budget
