# kubevirt/kubevirt d923fdb, pkg/virt-api/webhooks/validating-webhook/admitters/pod-eviction-admitter.go
id: kubevirt-live-migration
present: [VirtualMachineInstance]
migratesLive: [VirtualMachineInstance]
reads:
  machines:
    resource: virtualmachineinstances.kubevirt.io
    kind: VirtualMachineInstance
    fields: [spec.evictionStrategy, status.conditions.type, status.conditions.status, status.conditions.reason]
    by: metadata.name
  installs: {resource: kubevirts.kubevirt.io, kind: KubeVirt, fields: [spec.configuration.evictionStrategy]}
  controllers: {program: virt-controller}
define:
  isControllerDown: size(resources.controllers) > 0 && !resources.controllers.exists(o, o.running)
  own: resources.machines[?workload.name].orValue([]).filter(m, m.metadata.namespace == workload.namespace)
  usual: "size(resources.installs) > 0 ? resources.installs[0].?spec.?configuration.?evictionStrategy.orValue('None') : 'None'"
  # Empty where the machine was not read.
  strategy: "size($own) > 0 ? $own[0].?spec.?evictionStrategy.orValue($usual) : ''"
  canMigrate: $own.exists(m, m.?status.?conditions.orValue([]).exists(c, c.type == 'LiveMigratable' && c.status == 'True'))
  isMachine: workload.kind == 'VirtualMachineInstance'
  migrates: $isMachine && $strategy.startsWith('LiveMigrate') && $canMigrate
  isAsked: $isMachine && pod.evicted && !pod.finished && !drain.disableEviction
  isGuard: budget.name.startsWith('kubevirt-disruption-budget-')
severity: risk
subject: pod
settledBy: [waiver]
when: $isAsked && ($strategy == 'External' || ($strategy == '' && pod.budgetCount == 0))
message: KubeVirt may block the eviction of {{ workload.id }}
why: >-
  That depends on {{ $strategy == '' ? 'its evictionStrategy and on whether it can migrate, which
  were not read' : 'the controller that its evictionStrategy External leaves it to' }}
groupTitle: virtual machines may refuse their eviction
explanation: >-
  KubeVirt's webhook refuses an eviction while the virtual machine is to be moved. With
  evictionStrategy LiveMigrate, one that cannot migrate never leaves.
fixes:
  - advice: >-
      {{ $strategy == '' ? 'Let the check read virtualmachineinstances.kubevirt.io' : 'Check that
      this controller runs, then waive this finding' }}.
examples:
  - matches: true
    facts: {pod.evicted: true, workload.kind: VirtualMachineInstance}
  - matches: false
    facts: {pod.evicted: true, workload.kind: VirtualMachineInstance, pod.finished: true}
---
id: kubevirt-cannot-migrate
severity: blocker
subject: pod
when: $isAsked && $strategy == 'LiveMigrate' && !$canMigrate
message: KubeVirt never allows the eviction of {{ workload.id }}
why: Its evictionStrategy is LiveMigrate, and it is not LiveMigratable
groupTitle: virtual machines must be migrated, and cannot be
explanation: >-
  A machine that must be migrated and cannot be refuses every eviction. The usual causes are a
  volume that only one node can mount, and a device of the host.
fixes:
  - advice: Stop the machine for the upgrade, or set its evictionStrategy to LiveMigrateIfPossible and restart it.
---
id: kubevirt-controller-down
severity: blocker
subject: pod
when: $isAsked && $migrates && $isControllerDown
message: KubeVirt blocks the eviction of {{ workload.id }} until virt-controller has migrated it
why: virt-controller has no Ready pod
groupTitle: virtual machines cannot be migrated while virt-controller is down
explanation: KubeVirt's webhook only marks a machine for migration. virt-controller carries that out.
fixes:
  - advice: Get virt-controller running, and check again.
---
id: kubevirt-migrates
severity: warning
subject: pod
when: $isAsked && $migrates && !$isControllerDown
message: KubeVirt migrates {{ workload.id }} before its pod can leave
why: The predicted times do not include that
explanation: >-
  A live migration takes as long as the machine's memory does, and only two leave a node at once.
  That time is not in the prediction.
---
id: kubevirt-stops-machine
severity: warning
subject: pod
when: $isMachine && pod.evicted && !pod.finished && (drain.disableEviction || ($strategy in ['None', 'LiveMigrateIfPossible'] && !$migrates))
message: The drain stops virtual machine {{ workload.id }}, which starts again only if its run strategy says so
explanation: A machine that is not migrated is shut down with its pod.
---
id: kubevirt-no-room
severity: risk
subject: effect
when: effect.kind in ['left-pending', 'never-recovers'] && $migrates && !drain.disableEviction
message: KubeVirt may find no node to migrate {{ workload.id }} to ({{ effect.reason }})
explanation: A migration starts a second pod on another node first. Without room for it, the machine stays.
fixes:
  - advice: Make room for {{ workload.name }} on another node, and check again.
---
id: kubevirt-opens-budget
severity: notice
assumption: true
subject: budget
opens: {within: 30s}
when: $isGuard && $migrates
message: >-
  KubeVirt is assumed to migrate {{ workload.id }}, so that PodDisruptionBudget {{ budget.id }} no
  longer blocks the drain
explanation: >-
  Older KubeVirt releases guard each virtual machine with a PodDisruptionBudget, and migrate it
  when its pod is to be evicted.
---
id: kubevirt-migration-budget
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
opensOnCordon: true
settledBy: [waiver]
when: $isGuard && !$migrates
message: KubeVirt blocks the eviction of {{ workload.id }} until it has migrated
why: The drain depends on whether the virtual machine can migrate
explanation: >-
  Older KubeVirt releases guard each virtual machine with a PodDisruptionBudget. Only a migration
  frees its pod.
fixes:
  - advice: Make sure that the machine is LiveMigratable, and that the check can read it.
examples:
  - matches: true
    facts: {budget.name: kubevirt-disruption-budget-x}
  - matches: false
    facts: {budget.name: virt-api-pdb}
