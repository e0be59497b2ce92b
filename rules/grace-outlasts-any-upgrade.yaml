id: grace-outlasts-any-upgrade
severity: warning
subject: pod
settledBy: [stopsWithin]
causedBy: [terminationGracePeriodSeconds]
when: >-
  pod.evicted && pod.outlastsAnyTimeout && (drain.timeoutSeconds == 0 || drain.timeoutSeconds >=
  pod.stopSecondsAtMost)
message: >-
  {{ workload.id }} may hold up its node's drain for {{ rounded(pod.drainGraceSeconds) }}, {{
  pod.hasPreStop ? 'if its preStop hook does not return' : 'if it uses its whole grace period' }}
explanation: >-
  A pod may take hours or days to stop, and no timeout ends the wait. Such a grace period often
  belongs to a preStop hook that waits for a quorum, or for work to finish.
fixes:
  - advice: Find out what {{ workload.name }} waits for when it stops, and resolve that first.
examples:
  - matches: true
    facts: {pod.evicted: true, pod.outlastsAnyTimeout: true}
  - matches: false
    facts: {pod.evicted: true, pod.outlastsAnyTimeout: true, pod.stopSecondsAtMost: 90000, drain.timeoutSeconds: 40}
