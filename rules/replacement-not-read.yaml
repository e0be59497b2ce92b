id: replacement-not-read
severity: predicted
subject: obstacle
explains: [replacement-uncertain]
when: obstacle.lacksData
message: >-
  Budget {{ budget.id }} needs a replacement to become Ready, which depends on {{ obstacle.reason
  }}
explanation: A budget waits for a replacement whose controller or volume was not read.
fixes:
  - advice: >-
      Check again with owners and volumes: `drain-preflight snapshot` saves all that a check
      needs.
