id: drainer-recognised
severity: notice
subject: cluster
when: drain.recognised != ''
message: >-
  The upgrade tool was recognised from the nodes: {{ drain.recognised }}
explanation: With --profile auto, each node is checked with the profile of the tool that it shows.
