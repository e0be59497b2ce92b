id: grace-cut-short
severity: warning
subject: pod
causedBy: [terminationGracePeriodSeconds]
when: pod.evicted && !pod.finished && !pod.terminating && pod.drainGraceSeconds < pod.graceSeconds
message: >-
  {{ workload.id }} asks for {{ duration(pod.graceSeconds) }} to terminate, and is killed after {{
  duration(pod.drainGraceSeconds) }}
explanation: >-
  The drain's grace period is shorter than what pods ask for. Work in progress may be cut off.
fixes:
  - action: raise-grace-period
