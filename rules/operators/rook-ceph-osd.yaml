id: rook-ceph-osd
severity: predicted
subject: budget
explains:
  - budget-too-strict
  - budget-sync-fails
  - peer-unhealthy
  - replacement-uncertain
  - replacement-unschedulable
opensOnCordon: true
when: budget.name.startsWith('rook-ceph-osd')
message: >-
  Rook steers {{ budget.id }} during a drain: it depends on whether Ceph is healthy, and on
  draining one failure domain at a time
explanation: >-
  Rook releases the OSDs of one failure domain, and locks all others until the placement groups
  are clean again. That wait has no bound.
fixes:
  - advice: Check that Ceph reports HEALTH_OK, allow a long timeout, then waive this finding.
examples:
  - matches: true
    facts: {budget.name: rook-ceph-osd-host-n1}
  - matches: false
    facts: {budget.name: rook-ceph-mon-pdb}
