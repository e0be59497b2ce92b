id: needs-retries
severity: warning
subject: node
when: >-
  node.verdict == 'drains' && drain.attemptSeconds > 0 && node.secondsAtMost >
  drain.attemptSeconds && !drain.hasFallback
message: >-
  {{ node.name }} may take {{ rounded(node.secondsAtMost) }}, so an attempt of {{
  duration(drain.attemptSeconds) }} may time out
why: The retries of {{ drain.profile }} cover that
explanation: >-
  A drain may fit only because the upgrade tool tries again. Expect timeout errors in its log.
fixes:
  - action: raise-timeout
