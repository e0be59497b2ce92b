id: grace-exceeds-timeout
severity: risk
subject: pod
explains: [slow-stop]
settledBy: [stopsWithin]
causedBy: [terminationGracePeriodSeconds]
when: >-
  pod.evicted && drain.timeoutSeconds > 0 && pod.stopSecondsAtMost > drain.timeoutSeconds &&
  pod.stopSecondsAtLeast < drain.timeoutSeconds
# The time is not rounded, since the reader compares it with a timeout.
message: >-
  {{ workload.id }} may take {{ duration(pod.stopSecondsAtMost) }} to terminate, and the timeout is
  {{ duration(drain.timeoutSeconds) }}
why: >-
  Its grace period is {{ duration(pod.drainGraceSeconds) }}{{ pod.releasesVolume ? ', and it has a
  volume to unmount' : '' }}. The drain depends on {{ pod.hasPreStop ? 'when its preStop hook
  returns, and ' : '' }}how fast it exits
groupTitle: workloads may take longer to terminate than the drain timeout
explanation: >-
  A pod that uses its whole grace period would outlast the timeout. No API object says how fast a
  process really exits. --grace-period replaces each pod's own value, upwards too.
fixes:
  - action: raise-timeout
  - edit: >-
      annotate it with drain-preflight/stops-within and its true worst case, or lower
      terminationGracePeriodSeconds
    advice: >-
      Declare how fast {{ workload.name }} terminates, if that is well within {{
      duration(drain.timeoutSeconds) }}
    cost: safe
examples:
  - matches: true
    facts: {pod.evicted: true, drain.timeoutSeconds: 40, pod.stopSecondsAtMost: 48}
  - matches: false
    facts: {pod.evicted: true, drain.timeoutSeconds: 0, pod.stopSecondsAtMost: 48}
