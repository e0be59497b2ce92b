id: cron-job-due
severity: risk
subject: change
when: change.kind == 'cron-job' && change.effect != 'not-due'
message: >-
  CronJob {{ change.namespace }}/{{ change.name }} {{ change.removedPods > 0 ? 'replaces its
  running Job' : 'starts a Job' }} {{ change.dueAt == '' ? 'from time to time' : 'at ' +
  change.dueAt }}, which may be during the upgrade
why: >-
  {{ change.effect == 'releases' ? 'What blocks the drain now may be gone by then' : 'While that
  Job runs: ' + change.consequence }}
explanation: >-
  A CronJob's pod can block a drain although it did not exist at the time of the check. The check
  assumes that the upgrade starts within an hour, and that each node takes 10 minutes unless
  --node-time is given.
fixes:
  - action: suspend-cron-job
  - advice: Upgrade between two of its runs.
examples:
  - matches: true
    facts: {change.kind: cron-job, change.effect: holds}
  - matches: false
    facts: {change.kind: cron-job, change.effect: not-due}
---
id: cron-job-not-due
severity: notice
assumption: true
subject: change
when: change.effect == 'not-due'
message: >-
  The upgrade is assumed to end before CronJob {{ change.namespace }}/{{ change.name }} starts a
  pod under PodDisruptionBudget {{ budget.name }}, at {{ change.dueAt }}
explanation: A pod of that Job could block a drain. Check again if the upgrade starts later.
