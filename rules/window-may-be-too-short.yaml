id: window-may-be-too-short
severity: risk
subject: cluster
when: >-
  drain.windowSeconds > 0 && drain.upgradeSecondsAtLeast <= drain.windowSeconds &&
  drain.upgradeSecondsAtMost > drain.windowSeconds
message: >-
  The upgrade may take {{ rounded(drain.upgradeSecondsAtMost) }}, and the window is {{
  rounded(drain.windowSeconds) }}
why: >-
  Only {{ drain.nodesInWindowAtLeast }} of {{ drain.nodeCount }} nodes are sure to be done in time.
  The rest depends on how fast pods and nodes really are
explanation: >-
  The upgrade ends within --window only if it is faster than its worst case. Declared or measured
  times narrow that worst case.
fixes:
  - action: widen-roll
  - advice: >-
      {{ drain.windowsNeeded > 1 ? 'Split the upgrade over ' + string(drain.windowsNeeded) + '
      windows, or see whether --propose-batches finds a shorter one.' : 'Ask for a longer window:
      even one batch may not fit this one.' }}
examples:
  - matches: true
    facts: {drain.windowSeconds: 1800, drain.upgradeSecondsAtLeast: 1200, drain.upgradeSecondsAtMost: 2400}
  - matches: false
    facts: {drain.windowSeconds: 1800, drain.upgradeSecondsAtLeast: 1200, drain.upgradeSecondsAtMost: 1800}
