id: job-keeps-finalizer
severity: predicted
subject: obstacle
explains: [job-back-off]
when: "true"
message: >-
  The evicted pods of Job {{ workload.id }} {{ obstacle.certain ? 'take' : 'may take' }} {{
  rounded(obstacle.seconds) }} to be removed, and the timeout is {{ duration(drain.timeoutSeconds)
  }}
why: The Job controller keeps its finalizer on them during a back-off
groupTitle: Jobs keep their evicted pods for longer than the drain timeout
explanation: >-
  Each evicted pod doubles a Job's back-off, from 10 s. From 1.32, the Job controller removes no
  finalizer in that time while another pod of the Job is Ready. Later patch releases of 1.34 and up
  fix that. A Job that counts tries for each index always keeps a pod until it is replaced.
fixes:
  - action: raise-timeout
