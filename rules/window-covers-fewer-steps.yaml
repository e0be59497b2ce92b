id: window-covers-fewer-steps
severity: risk
subject: cluster
needsTarget: true
define:
  steps: cluster.targetMinor - cluster.minor
when: >-
  drain.stepsThroughMinors && drain.windowSeconds > 0 && drain.upgradeSecondsAtMost <=
  drain.windowSeconds && $steps * drain.upgradeSecondsAtMost > drain.windowSeconds
message: >-
  The upgrade may take {{ rounded($steps * drain.upgradeSecondsAtMost) }}, and the window is {{
  rounded(drain.windowSeconds) }}
why: >-
  {{ drain.profile }} drains every node once for each of {{ $steps }} minor versions
explanation: The times in the report are those of one step.
fixes:
  - advice: Ask for a longer window, or go fewer versions at a time.
examples:
  - matches: true
    facts: {drain.stepsThroughMinors: true, drain.windowSeconds: 90, drain.upgradeSecondsAtMost: 60, cluster.minor: 19, cluster.targetMinor: 21}
  - matches: false
    facts: {drain.stepsThroughMinors: true, drain.windowSeconds: 90, drain.upgradeSecondsAtMost: 60, cluster.minor: 20, cluster.targetMinor: 21}
