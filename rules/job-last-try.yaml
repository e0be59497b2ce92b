id: job-last-try
severity: warning
subject: pod
when: pod.evicted && !pod.finished && !pod.terminating && pod.onLastTry
message: Job {{ workload.id }} has no retries left, so the eviction fails it
explanation: >-
  An eviction counts against a Job's backoffLimit. A podFailurePolicy that ignores
  DisruptionTarget prevents that.
fixes:
  - advice: Let the Job finish before the upgrade.
