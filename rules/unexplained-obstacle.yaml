id: unexplained-obstacle
severity: predicted
subject: obstacle
explains: ['*']
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} {{ obstacle.certain ? 'cannot' : 'may not' }} leave in
  time ({{ obstacle.kind }}){{ obstacle.reason == '' ? '' : ': ' + obstacle.reason }}
groupTitle: workloads have pods that cannot leave in time
explanation: >-
  The simulation met an obstacle that no enabled rule explains. This rule cannot be disabled, so
  that a failing drain always has a finding.
fixes:
  - action: raise-timeout
