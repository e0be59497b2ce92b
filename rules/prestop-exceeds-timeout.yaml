id: prestop-exceeds-timeout
severity: predicted
subject: pod
explains: [slow-stop]
causedBy: [preStop, terminationGracePeriodSeconds]
when: pod.evicted && drain.timeoutSeconds > 0 && pod.stopSecondsAtLeast >= drain.timeoutSeconds
message: >-
  {{ workload.id }} sleeps {{ duration(pod.stopSecondsAtLeast) }} in its preStop hook, and the
  timeout is {{ duration(drain.timeoutSeconds) }}
groupTitle: workloads sleep in their preStop hooks for longer than the drain timeout
explanation: >-
  A preStop sleep that outlasts the timeout fails the drain every time. The grace period cuts a
  sleep short, and is taken into account.
fixes:
  - action: raise-timeout
  - edit: >-
      shorten the sleep in lifecycle.preStop to well below {{ duration(drain.timeoutSeconds) }}
    advice: Let {{ workload.name }} stop sooner, if its clients need no longer
    cost: safe
