id: other-profile-fits
severity: notice
subject: cluster
when: drain.overlooked != ''
message: >-
  This check assumes {{ drain.profile == '' ? 'plain kubectl' : drain.profile }}, but the nodes
  show {{ drain.overlooked }}
why: Check with --profile {{ drain.fittingProfile }}
explanation: >-
  Upgrade tools differ in how they drain, and so in what stops them. A verdict holds for the tool
  that it assumed.
