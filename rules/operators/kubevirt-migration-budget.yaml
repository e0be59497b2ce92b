id: kubevirt-migration-budget
severity: predicted
subject: budget
explains:
  - budget-too-strict
  - budget-sync-fails
  - peer-unhealthy
  - replacement-uncertain
  - replacement-unschedulable
opensOnCordon: true
when: budget.name.startsWith('kubevirt-disruption-budget-')
message: >-
  KubeVirt holds {{ workload.id }} until it has migrated: it depends on whether the virtual
  machine can
explanation: >-
  Older KubeVirt releases guard each virtual machine with a budget, and live-migrate it when its
  pod is to be evicted.
fixes:
  - advice: Check that the machine is LiveMigratable, then waive this finding.
examples:
  - matches: true
    facts: {budget.name: kubevirt-disruption-budget-x}
  - matches: false
    facts: {budget.name: virt-api-pdb}
