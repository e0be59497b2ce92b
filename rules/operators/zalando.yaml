# zalando/postgres-operator a7aaad0, pkg/controller/node.go and pkg/cluster/pod.go
id: zalando-postgres-primary
present: [spilo-role]
reads:
  programs: {program: postgres-operator}
  configurations:
    resource: operatorconfigurations.acid.zalan.do
    kind: OperatorConfiguration
    fields: [configuration.kubernetes.node_readiness_label, configuration.maintenance_windows, configuration.enable_maintenance_windows]
  configMaps:
    configMap: postgres-operator
    beside: postgres-operator
    keys: [node_readiness_label, maintenance_windows, enable_maintenance_windows]
  clusters: {resource: postgresqls.acid.zalan.do, kind: postgresql, fields: [spec.maintenanceWindows], by: metadata.name}
  members: {view: pods, selector: application=spilo, by: namespace}
define:
  # Crunchy Data's operator has an image of the same name.
  installs: resources.programs.filter(o, !o.image.contains('crunchydata'))
  operators: $installs.map(o, o.namespace + '/' + o.name)
  isOperatorDown: size($installs) > 0 && !$installs.exists(o, o.running)
  # With pdb_master_label_selector off, the budget names no role.
  isPrimary: >-
    budget.selector[?'spilo-role'].orValue('') == 'master' || (workload.replicas <= 1 &&
    budget.selector[?'application'].orValue('') == 'spilo' && size(budget.selector) == 2)
  own: >-
    resources.members[?budget.namespace].orValue([]).filter(p, p.labels[?'cluster-name'].orValue('')
    == workload.name)
  # The operator takes a node with these labels for ready, cordoned or not.
  hasLabel: >-
    $own.exists(p, p.evicted && (p.nodeLabels[?'master'].orValue('') == 'true' ||
    resources.configurations.exists(c, size($wanted) > 0 && $wanted.all(key, p.nodeLabels[?key].orValue('')
    == $wanted[key])) || resources.configMaps.exists(m, size($pair) == 2 &&
    p.nodeLabels[?$pair[0].trim()].orValue('') == $pair[1].trim())))
  pair: m.data[?'node_readiness_label'].orValue('').split(',')[0].split(':')
  wanted: c.?configuration.?kubernetes.?node_readiness_label.orValue({})
  moves: $isPrimary && drain.cordons && !$hasLabel
  hasWindow: >-
    !resources.configurations.exists(c, !c.?configuration.?enable_maintenance_windows.orValue(true)) &&
    !resources.configMaps.exists(m, m.data[?'enable_maintenance_windows'].orValue('') == 'false') &&
    (resources.clusters[?workload.name].orValue([]).exists(c, c.metadata.namespace ==
    workload.namespace && size(c.?spec.?maintenanceWindows.orValue([])) > 0) ||
    resources.configurations.exists(c, size(c.?configuration.?maintenance_windows.orValue([])) > 0) ||
    resources.configMaps.exists(m, m.data[?'maintenance_windows'].orValue('') != ''))
  wasCordoned: $own.exists(p, p.evicted && p.nodeCordoned && p.labels[?'spilo-role'].orValue('') == 'master')
  down: $own.map(p, !p.ready, p.name)
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isPrimary && !$moves
message: >-
  PodDisruptionBudget {{ budget.id }} blocks the eviction of the Postgres primary, and the Zalando
  operator does not move it
why: >-
  {{ drain.cordons ? 'A node with its node_readiness_label counts as ready, cordoned or not' : 'The
  operator looks for a cordon, and ' + drain.profile + ' only taints' }}
explanation: >-
  The Zalando operator moves a primary off a cordoned node, unless that node has its
  node_readiness_label. That option is empty by default.
fixes:
  - advice: >-
      {{ drain.cordons ? 'Remove that label from each node before its drain, or leave
      node_readiness_label empty' : 'Cordon each node by hand when it is to be replaced' }}.
examples:
  - matches: true
    facts: {drain.cordons: true, budget.selector: {spilo-role: master}}
    resources:
      configMaps: [{data: {node_readiness_label: "ready:yes"}}]
      members: [{namespace: "", labels: {}, evicted: true, nodeLabels: {ready: "yes"}}]
  - matches: false
    facts: {drain.cordons: true, budget.selector: {spilo-role: master}}
---
id: zalando-operator-down
severity: predicted
subject: budget
explains: [budget-too-strict, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
when: $isPrimary && $isOperatorDown
message: The Zalando operator has no Ready pod
why: Only that operator can make PodDisruptionBudget {{ budget.id }} allow an eviction
explanation: >-
  A PodDisruptionBudget that an operator manages stays as it is while that operator is down.
fixes:
  - advice: Get {{ $operators }} running, and check again.
---
id: zalando-missed-cordon
severity: predicted
subject: budget
explains: [budget-too-strict]
opensOnCordon: true
settledBy: [waiver]
when: $moves && $wasCordoned && !$isOperatorDown
message: The primary of {{ workload.id }} is still on a node that is already cordoned
why: The drain depends on whether the Zalando operator is still trying to move it
explanation: >-
  The operator acts when a node becomes cordoned, and gives up after master_pod_move_timeout. To drain
  a cordoned node does not set it going again.
fixes:
  - advice: Uncordon that node, and check again.
---
id: zalando-waits-for-window
severity: predicted
subject: budget
explains: [budget-too-strict]
opensOnCordon: true
settledBy: [waiver]
when: $moves && workload.replicas > 1 && $hasWindow && !$isOperatorDown
message: The Zalando operator switches {{ workload.id }} over only in a maintenance window
why: The drain depends on when it runs
explanation: Outside a cluster's maintenance window the operator only schedules the switchover.
fixes:
  - advice: Upgrade within that window, and waive this finding.
---
id: zalando-restarts-lone-primary
severity: notice
assumption: true
subject: budget
opens: {within: 1m}
when: $moves && workload.replicas <= 1 && !$wasCordoned && !$isOperatorDown
message: >-
  The Zalando operator is assumed to delete the only pod of {{ workload.id }} within 1m of the
  cordon
explanation: >-
  With one instance the operator moves the primary by deleting its pod, which no
  PodDisruptionBudget stops.
---
id: zalando-switches-over
severity: notice
assumption: true
subject: budget
opens: {within: 1m, handsOver: to-any-ready, needsRunning: $operators}
when: $moves && workload.replicas > 1 && !$hasWindow && !$wasCordoned && !$isOperatorDown
message: >-
  The Zalando operator is assumed to switch the primary of {{ workload.id }} over within 1m of the
  cordon, to a Ready replica on another node
explanation: >-
  By default a cordon makes the operator move the primary. Its PodDisruptionBudget then covers
  another pod.
---
id: zalando-no-replica
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
settledBy: [waiver]
when: $moves
message: >-
  The Zalando operator has no Ready replica on a node in service to switch {{ workload.id }} over
  to
why: >-
  {{ size($down) > 0 ? $down[0] + ' is not Ready' : drain.surges ? 'The drain depends on whether
  the operator can move one to a new node in time' : '' }}
explanation: >-
  Without a replica to promote, the operator gives up, and the PodDisruptionBudget holds the
  primary. It tries again only after a new cordon.
fixes:
  - action: lower-parallelism
  - advice: Get a replica Ready on another node, and check again.
