id: window-too-short
severity: blocker
subject: cluster
when: drain.windowSeconds > 0 && drain.upgradeSecondsAtLeast > drain.windowSeconds
message: >-
  The upgrade needs {{ rounded(drain.upgradeSecondsAtLeast) }} or more, and the window is {{
  rounded(drain.windowSeconds) }}
why: At best it gets through {{ drain.nodesInWindowAtMost }} of {{ drain.nodeCount }} nodes
explanation: >-
  The upgrade cannot end within --window, however fast its pods are. Each batch takes its slowest
  drain, and then the time that its nodes are out.
fixes:
  - action: widen-roll
  - advice: >-
      {{ drain.windowsNeeded > 1 ? 'Split the upgrade over ' + string(drain.windowsNeeded) + '
      windows, or see whether --propose-batches finds a shorter one.' : 'Ask for a longer window:
      even one batch may not fit this one.' }}
examples:
  - matches: true
    facts: {drain.windowSeconds: 1800, drain.upgradeSecondsAtLeast: 3600}
  - matches: false
    facts: {drain.upgradeSecondsAtLeast: 3600}
