id: kubevirt-live-migration
severity: risk
subject: pod
when: >-
  pod.evicted && !pod.finished && !drain.disableEviction && pod.controllerKind ==
  'VirtualMachineInstance' && pod.budgetCount == 0
message: >-
  KubeVirt may hold {{ workload.id }} for a live migration: it depends on its evictionStrategy,
  and on whether it can migrate
explanation: >-
  KubeVirt's webhook refuses an eviction while it migrates the virtual machine. With
  evictionStrategy LiveMigrate, one that cannot migrate never leaves.
fixes:
  - advice: Set evictionStrategy to LiveMigrateIfPossible or stop the machine, then waive this finding.
examples:
  - matches: true
    facts: {pod.evicted: true, pod.controllerKind: VirtualMachineInstance}
  - matches: false
    facts: {pod.evicted: true, pod.controllerKind: VirtualMachineInstance, pod.finished: true}
