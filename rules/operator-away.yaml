id: operator-away
severity: predicted
subject: obstacle
explains: [operator-away]
settledBy: [waiver]
when: "true"
message: >-
  Only {{ obstacle.culpritWorkload }} opens budget {{ budget.id }}, and the roll leaves that without
  a Ready pod: it depends on whether the operator acts before it is evicted
explanation: >-
  An operator is evicted like any other pod. If it cannot run elsewhere, a budget that it has not
  opened by then stays shut.
fixes:
  - action: lower-parallelism
  - advice: See to it that {{ obstacle.culpritWorkload }} can run on another node, and check again.
