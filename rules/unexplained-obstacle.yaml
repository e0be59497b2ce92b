id: unexplained-obstacle
severity: predicted
subject: obstacle
explains:
  - unmanaged-pod
  - empty-dir
  - daemon-set
  - orphaned-daemon-set
  - uncertain-daemon-set
  - eviction-webhook
  - budget-overlap
  - budget-too-strict
  - budget-sync-fails
  - budget-stale
  - unhealthy-pod-held
  - peer-unhealthy
  - replacement-unschedulable
  - replacement-refused
  - replacement-not-created
  - replacement-out-of-order
  - replacement-uncertain
  - dead-node
  - finalizer
  - stuck-terminating
  - slow-stop
  - slow-waves
  - many-pods
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} {{ obstacle.certain ? 'cannot' : 'may not' }} leave in
  time ({{ obstacle.kind }}){{ obstacle.reason == '' ? '' : ': ' + obstacle.reason }}
explanation: >-
  The simulation met an obstacle that no enabled rule explains. This rule cannot be disabled, so
  that a failing drain always has a finding.
fixes:
  - action: raise-timeout
