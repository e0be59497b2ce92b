id: policy-keeps-pod
severity: predicted
subject: obstacle
explains: [eviction-webhook, removal-refused]
when: obstacle.byPolicy
message: >-
  Pods of {{ workload.id }} {{ obstacle.certain ? 'cannot' : 'may be unable to' }} leave their node
why: >-
  {{ obstacle.reason }}
explanation: >-
  A ValidatingAdmissionPolicy can deny an eviction, the kubelet's final deletion, or the update
  that takes a finalizer off. kubectl then fails at once, or waits until its timeout.
fixes:
  - action: admit-pods
