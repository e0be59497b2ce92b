id: nothing-to-stop
severity: notice
subject: pod
when: >-
  pod.evicted && pod.nothingToStop && drain.timeoutSeconds > 0 &&
  pod.drainGraceSeconds >= drain.timeoutSeconds
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} will not use its grace period of {{
  duration(pod.drainGraceSeconds) }}: its containers {{ pod.terminating ? 'have all exited' : 'have
  never run (' + pod.fault + ')' }}
explanation: >-
  The snapshot shows that a pod has no process to stop, so its grace period does not count. A pod
  that keeps crashing may be running at its eviction, and gets no such credit.
