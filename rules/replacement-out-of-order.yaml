id: replacement-out-of-order
severity: predicted
subject: obstacle
explains: [replacement-out-of-order]
when: "true"
message: >-
  PodDisruptionBudget {{ budget.id }} {{ obstacle.certain ? 'waits' : 'may wait' }} for {{
  obstacle.culprit }}, which {{ obstacle.reason }}
explanation: >-
  An OrderedReady StatefulSet recreates a member only while all lower ones are Ready. One crashing
  member therefore keeps every higher one from coming back.
fixes:
  - advice: Get the lower member Ready, and check again.
  - action: wait-for-pod
  - action: loosen-budget
