# cloudnative-pg/cloudnative-pg a95a534, internal/controller/replicas.go
id: cloudnative-pg-replaces-pods
present: [cnpg.io/cluster]
reads:
  operators: {program: cloudnative-pg}
  clusters:
    resource: clusters.postgresql.cnpg.io
    kind: Cluster
    fields:
      - metadata.annotations.cnpg\.io/reconciliationLoop
      - spec.instances
      - spec.plugins.name
      - spec.plugins.enabled
      - status.readyInstances
      - status.instancesStatus.failed
      - status.currentPrimary
      - status.targetPrimary
    by: metadata.namespace
  instances: {view: pods, selector: "cnpg.io/cluster,!cnpg.io/poolerName,!cnpg.io/jobRole", by: namespace}
  plugins: {view: services, selector: cnpg.io/pluginName}
define:
  operators: resources.operators.map(o, o.namespace + '/' + o.name)
  isOperatorDown: size(resources.operators) > 0 && !resources.operators.exists(o, o.running)
  name: budget.selector[?'cnpg.io/cluster'].orValue('')
  isPrimary: $name != '' && budget.name == $name + '-primary'
  own: resources.clusters[?budget.namespace].orValue([]).filter(c, c.metadata.name == $name)
  # The operator does not reconcile a cluster while it cannot reach one of that cluster's plugins.
  plugins: >-
    resources.plugins.filter(s, $own.exists(c, c.?spec.?plugins.orValue([]).exists(p, p.?enabled.orValue(true)
    && p.?name.orValue('') == s.labels['cnpg.io/pluginName']))).map(s, s.workloads)
  pods: resources.instances[?budget.namespace].orValue([]).filter(p, p.labels['cnpg.io/cluster'] == $name)
  down: $pods.filter(p, !p.ready).map(p, p.name)
  wanted: "size($own) > 0 ? $own[0].?spec.?instances.orValue(1) : workload.replicas"
  isPaused: $own.exists(c, c.metadata.?annotations[?'cnpg.io/reconciliationLoop'].orValue('') == 'disabled')
  hasFailed: $own.exists(c, size(c.?status.?instancesStatus.?failed.orValue([])) > 0)
  isShort: >-
    size($down) > 0 || size($pods) < $wanted || $own.exists(c,
    c.?status.?readyInstances.orValue($wanted) < $wanted)
  isSwitching: >-
    $own.exists(c, c.?status.?targetPrimary.hasValue() && c.?status.?currentPrimary.orValue('') !=
    c.status.targetPrimary)
  isStarting: size($down) > 0 && $pods.all(p, p.ready || p.starting)
severity: notice
subject: workload
replacesPods: anywhere
when: workload.kind == 'Cluster' && 'cnpg.io/cluster' in workload.podLabels && !$isOperatorDown
message: CloudNativePG is assumed to recreate each instance of {{ workload.id }} after its eviction
explanation: >-
  The operator recreates an evicted instance, under the same name and with the same claim.
---
id: cloudnative-pg-single-instance
severity: predicted
subject: budget
explains: [budget-too-strict]
causedBy: [instances]
when: $isPrimary && $wanted <= 1
message: >-
  CloudNativePG cluster {{ workload.id }} has 1 instance, so PodDisruptionBudget {{ budget.name }}
  never allows its eviction
explanation: >-
  A CloudNativePG cluster of one instance has nothing to switch over to. The operator reverts any
  change to the PodDisruptionBudget itself.
fixes:
  - advice: >-
      Raise spec.instances of Cluster {{ workload.id }} to 2, or set spec.enablePDB to false and
      accept the downtime.
examples:
  - matches: true
    facts: {budget.name: db-primary, budget.selector: {cnpg.io/cluster: db}, workload.replicas: 1}
  - matches: false
    facts: {budget.name: db-primary, budget.selector: {cnpg.io/cluster: db}, workload.replicas: 2}
---
id: cloudnative-pg-operator-down
severity: predicted
subject: budget
explains: [budget-too-strict, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
when: $isPrimary && $isOperatorDown
message: CloudNativePG's operator has no Ready pod
why: Only that operator can make PodDisruptionBudget {{ budget.id }} allow an eviction
explanation: >-
  A PodDisruptionBudget that an operator manages stays as it is while that operator is down.
fixes:
  - advice: Get {{ $operators }} running, and check again.
---
id: cloudnative-pg-paused
severity: predicted
subject: budget
explains: [budget-too-strict, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
when: $isPrimary && $isPaused
message: CloudNativePG does not switch over the primary of {{ workload.id }}
why: >-
  Its annotation cnpg.io/reconciliationLoop is disabled, so PodDisruptionBudget {{ budget.name }}
  blocks the eviction
explanation: With that annotation the operator leaves a cluster alone.
fixes:
  - advice: Remove the annotation once it is no longer needed, and check again.
---
id: cloudnative-pg-switchover
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
opensOnCordon: true
settledBy: [waiver]
when: >-
  $isPrimary && $wanted > 1 && !$isOperatorDown && !$isPaused && ($isStarting || ($isSwitching &&
  !$isShort) || ($hasFailed && size($pods.filter(p, p.ready)) > 1))
message: >-
  CloudNativePG blocks the eviction of the primary of {{ workload.id }} until it has switched over
why: >-
  That depends on {{ $isStarting ? 'whether ' + $down[0] + ' becomes Ready' : $isSwitching ? 'the
  change of primary that is under way' : 'whether another standby is streaming, since one has
  failed' }}
explanation: >-
  CloudNativePG switches the primary away from a cordoned node, which frees its
  PodDisruptionBudget. It needs a standby that is Ready and streaming.
fixes:
  - advice: Wait until all instances are Ready, and check again.
---
id: cloudnative-pg-standby-down
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
when: $isPrimary && $isShort
message: >-
  CloudNativePG does not switch over the primary of {{ workload.id }} while {{ size($down) > 0 ?
  $down[0] + ' is not Ready' : 'fewer than its ' + string($wanted) + ' instances are ready' }}
why: Until then, PodDisruptionBudget {{ budget.name }} blocks the eviction
explanation: A switchover starts only once every instance is ready.
fixes:
  - advice: Repair the standby, and check again. `kubectl cnpg status` shows its state.
---
id: cloudnative-pg-switches-over
severity: notice
assumption: true
subject: budget
opens: {within: 1m, handsOver: once-all-are-ready, needsRunning: "[$operators] + $plugins"}
when: $isPrimary && $wanted > 1 && !$isShort && !$isSwitching && !$isOperatorDown && !$isPaused
message: >-
  CloudNativePG is assumed to switch the primary of {{ workload.id }} over within 1m, once all its
  standbys are Ready on other nodes
explanation: >-
  CloudNativePG moves the primary off a node that is cordoned or has an autoscaler's taint. Its
  PodDisruptionBudget then covers another pod.
---
id: cloudnative-pg-no-standby-elsewhere
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
when: $isPrimary
message: CloudNativePG cannot switch the primary of {{ workload.id }} over
why: >-
  It needs all standbys Ready, with one on a node that is not cordoned{{ drain.closesOldNodes ? '.
  ' + drain.profile + ' cordons all old nodes first, and may start with that of the primary' : ',
  and by then they are not' }}
explanation: >-
  A standby on the primary's node, or on one that is drained with it, must first be Ready
  somewhere else. With a local volume it never is.
fixes:
  - action: lower-parallelism
  - advice: >-
      {{ drain.closesOldNodes ? 'Delete a standby once the new nodes have joined, so that it moves
      to one' : 'Make sure that each instance has a node of its own that is in service' }}.
