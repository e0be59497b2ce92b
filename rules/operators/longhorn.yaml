# longhorn/longhorn-manager 5ddaa36, controller/instance_manager_controller.go
id: longhorn-manages-its-pods
present: [longhorn.io/component]
reads:
  settings: {resource: settings.longhorn.io, kind: Setting, fields: [value], by: metadata.name}
  replicasOn:
    resource: replicas.longhorn.io
    kind: Replica
    fields: [spec.volumeName, spec.healthyAt, spec.failedAt, status.currentState]
    by: spec.nodeID
  replicasOf:
    resource: replicas.longhorn.io
    kind: Replica
    fields: [spec.nodeID, spec.healthyAt, spec.failedAt]
    by: spec.volumeName
  volumesOn:
    resource: volumes.longhorn.io
    kind: Volume
    fields: [spec.accessMode, status.kubernetesStatus.pvName]
    by: status.currentNodeID
  managersOn: {view: pods, selector: longhorn.io/component=instance-manager, by: node}
  controllers: {view: pods, selector: app=longhorn-manager}
  declared: {view: volumes, by: driver}
  usersOn: {view: pods, driver: driver.longhorn.io, by: node}
define:
  isManager: budget.name.startsWith('instance-manager-') && 'longhorn.io/component' in budget.selector
  isControllerDown: size(resources.controllers) > 0 && !resources.controllers.exists(p, p.ready)
  isUnread: "'replicas.longhorn.io' in cluster.unread"
  # Without the replicas, a volume that asks for several is taken to have them.
  lone: resources.declared[?'driver.longhorn.io'].orValue([]).map(v, v.replicas == '1', v.name)
  isKnown: >-
    $isManager && !$isControllerDown && 'longhorn.io/node' in budget.selector && (!$isUnread ||
    ('driver.longhorn.io' in resources.declared && (size($lone) == 0 || $policy == 'always-allow')))
  node: budget.selector[?'longhorn.io/node'].orValue('')
  policy: >-
    'node-drain-policy' in resources.settings ?
    resources.settings['node-drain-policy'][0].?value.orValue('') : ''
  attached: resources.volumesOn[?$node].orValue([])
  here: >-
    $policy == 'always-allow' || budget.selector[?'longhorn.io/instance-manager-type'].orValue('')
    == 'engine' ? [] : resources.replicasOn[?$node].orValue([])
  # Whether the policy asks about replica r.
  isGuarded: >-
    r.spec.?healthyAt.orValue('') + r.spec.?failedAt.orValue('') != '' && !($policy ==
    'allow-if-replica-is-stopped' && (r.?status.?currentState.orValue('') == 'stopped' ||
    $attached.exists(v, v.metadata.name == r.spec.volumeName)))
  # The other nodes with a healthy replica of its volume.
  others: >-
    resources.replicasOf[r.spec.volumeName].map(o, o.spec.?nodeID.orValue('') != r.spec.nodeID &&
    o.spec.?healthyAt.orValue('') != '' && o.spec.?failedAt.orValue('') == '' &&
    o.spec.?nodeID.orValue('') in resources.managersOn, o.spec.nodeID)
  last: $here.map(r, $isGuarded && size($others) == 0, r.spec.volumeName)
  moves: >-
    $policy == 'block-for-eviction' ? $node in resources.replicasOn : $policy.startsWith('block-for-')
    && size($last) > 0
  isRebuilding: >-
    $here.exists(r, resources.replicasOf[r.spec.volumeName].exists(o, o.spec.?nodeID.orValue('') !=
    '' && o.spec.?healthyAt.orValue('') + o.spec.?failedAt.orValue('') == ''))
  doomed: >-
    resources.replicasOn[?$node].orValue([]).map(r, r.?status.?currentState.orValue('') == 'stopped'
    || size($others) == 0, r.spec.volumeName)
  users: resources.usersOn[?$node].orValue([])
  # The volumes in use on other nodes whose only healthy replica is here.
  faulted: >-
    resources.replicasOn[?$node].orValue([]).map(r, r.?status.?currentState.orValue('') == 'running' &&
    size($others) == 0 && !$attached.exists(v, v.metadata.name == r.spec.volumeName), r.spec.volumeName)
  restarted: >-
    $policy != 'allow-if-replica-is-stopped' ? [] : $here.map(r, size($others) == 0 && $attached.exists(v,
    v.metadata.name == r.spec.volumeName), r.spec.volumeName)
  kept: $users.filter(p, !p.evicted).map(p, p.namespace + '/' + p.name)
  detachesByHand: >-
    resources.settings[?'detach-manually-attached-volumes-when-cordoned'].orValue([]).exists(s,
    s.?value.orValue('') == 'true')
  byHand: >-
    $detachesByHand ? [] : $attached.filter(v, v.?spec.?accessMode.orValue('') != 'rwx' &&
    !$users.exists(p, v.?status.?kubernetesStatus.?pvName.orValue(v.metadata.name) in
    p.volumes)).map(v, v.metadata.name)
storage:
  - drivers: [driver.longhorn.io]
    servedBy: longhorn.io/component=instance-manager
    onOwnNode: true
  - drivers: [driver.longhorn.io]
    servedBy: longhorn.io/component=share-manager
    volumeLabel: longhorn.io/share-manager
  - drivers: [driver.longhorn.io]
    servedBy: app=csi-attacher
    canMove: true
severity: notice
subject: workload
replacesPods: on-own-node
when: workload.kind == 'InstanceManager'
message: Longhorn recreates {{ workload.name }} once its node is uncordoned
explanation: An instance manager belongs to its node. It is not moved, and needs no room elsewhere.
---
id: longhorn-manager-down
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isManager && $isControllerDown
message: longhorn-manager has no Ready pod
why: Only longhorn-manager can make PodDisruptionBudget {{ budget.id }} allow an eviction
groupTitle: Longhorn PodDisruptionBudgets block evictions while longhorn-manager is down
explanation: >-
  A PodDisruptionBudget that an operator manages stays as it is while that operator is down.
fixes:
  - advice: Get longhorn-manager running, and check again.
---
id: longhorn-volume-stays-attached
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isKnown && size($kept) + size($byHand) > 0
message: Longhorn blocks the drain of {{ $node }} until every volume has left it
why: >-
  It keeps PodDisruptionBudget {{ budget.id }} until then, but {{ size($kept) > 0 ? 'the drain
  leaves pod ' + $kept[0] + ' there with a volume' : 'volume ' + $byHand.join(', ') + ' is attached
  there without a pod' }}
explanation: >-
  Under every drain policy, Longhorn keeps an instance manager while a volume is attached to its
  node. A DaemonSet's volume stays, and so does one that was attached by hand.
fixes:
  - advice: Stop that pod or detach that volume before the drain.
---
id: longhorn-moves-replicas
severity: predicted
subject: budget
explains: [budget-too-strict]
opensOnCordon: true
settledBy: [waiver]
when: $isKnown && drain.cordons && $moves && size($kept) + size($byHand) == 0
message: >-
  Under {{ $policy }}, Longhorn blocks the drain of {{ $node }} until it has rebuilt its replicas
  elsewhere
why: >-
  It keeps PodDisruptionBudget {{ budget.id }} until then. That needs a node with room for them,
  and can take any length of time
explanation: >-
  Two drain policies copy replicas off a cordoned node first. That takes as long as their data
  does, and never ends without a node that has no replica of the volume yet.
fixes:
  - advice: Check that another node can take each replica, allow a long timeout, then waive this finding.
---
id: longhorn-rebuilds-first
severity: predicted
subject: budget
explains: [budget-too-strict]
opensOnCordon: true
settledBy: [waiver]
when: $isKnown && drain.cordons && $isRebuilding && size($last) > 0
message: Longhorn blocks the drain until volume {{ $last }} has a healthy replica on another node
why: >-
  It keeps PodDisruptionBudget {{ budget.id }} until then. The rebuild can take any length of time
explanation: A replica that is still being built does not count.
fixes:
  - advice: Wait until the volume is healthy, and check again.
---
id: longhorn-replica-restarts
severity: predicted
subject: budget
explains: [budget-too-strict]
opensOnCordon: true
settledBy: [waiver]
when: $isKnown && drain.cordons && size($restarted) > 0 && size($last) + size($kept) + size($byHand) == 0
message: Longhorn allows the drain only while the only replica of volume {{ $restarted }} is stopped
why: >-
  The evicted pod starts it again from another node. The drain depends on whether Longhorn removes
  PodDisruptionBudget {{ budget.id }} before that
explanation: >-
  Under allow-if-replica-is-stopped, a volume's last replica may go while the volume is detached. A
  pod that moves to another node attaches it again within seconds.
fixes:
  - advice: Scale down the pod that uses the volume before the drain, or give the volume a second replica.
---
id: longhorn-volume-faults
severity: warning
subject: budget
when: $isKnown && $policy == 'always-allow' && budget.readyPodsToEvict > 0 && size($faulted) > 0
message: >-
  The drain of {{ $node }} stops the only healthy replica of volume {{ $faulted }}, which is in use on
  another node
explanation: Under always-allow Longhorn guards no replica. The volume fails until its node is back.
---
id: longhorn-replicas-go-with-node
severity: risk
subject: budget
settledBy: [waiver]
when: $isKnown && (drain.replacesNodes || drain.reimagesNodes) && size($doomed) > 0
message: >-
  {{ drain.profile }} wipes {{ $node }} with its replica of volume {{ $doomed }}
why: >-
  The volume is detached, or has no other replica. Its data depends on whether Longhorn rebuilds
  the replica in time
explanation: >-
  A replica goes with its node's disk. By default Longhorn rebuilds only attached volumes, so a
  detached one loses a copy with each node.
fixes:
  - advice: Evict the replicas of each node in Longhorn before it is replaced, then waive this finding.
---
id: longhorn-last-replica
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isKnown && size($last) > 0
message: Longhorn never allows the drain of {{ $node }}
why: >-
  Volume {{ $last }} has no healthy replica on another node, so Longhorn keeps PodDisruptionBudget
  {{ budget.id }}
explanation: >-
  By default Longhorn refuses to give up a node with a volume's last healthy replica, even if the
  volume is detached.
fixes:
  - advice: >-
      Give that volume a second replica, and wait until it is healthy. Or set node-drain-policy to
      block-for-eviction-if-contains-last-replica, which moves it for you.
---
id: longhorn-releases-node
severity: notice
assumption: true
subject: budget
opens:
  within: 30s
  afterUnmounting: driver.longhorn.io
  needsOneOf: $here.map(r, $isGuarded, $others)
when: >-
  $isKnown && drain.cordons && size($last) + size($kept) + size($byHand) == 0 && !($policy ==
  'block-for-eviction' && $node in resources.replicasOn)
message: >-
  Longhorn is assumed to remove PodDisruptionBudget {{ budget.id }} within 30s of the last volume
  leaving {{ $node }}
why: >-
  If a replica on another node is still being rebuilt by then, it waits for that, which can take
  any length of time
explanation: >-
  Longhorn removes an instance manager's PodDisruptionBudget once its node is cordoned, its volumes
  have detached, and each of its replicas has a healthy sibling on a node that is in service.
---
id: longhorn-siblings-out
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isKnown && drain.cordons
message: >-
  Longhorn blocks the drain of {{ $node }} while one of its volumes has no healthy replica on a
  node in service
why: >-
  It keeps PodDisruptionBudget {{ budget.id }} until then, and {{ drain.closesOldNodes ?
  drain.profile + ' cordons all old nodes first' : 'the other nodes are cordoned or down by that
  time' }}
explanation: >-
  A replica counts only on a node that is not cordoned. Draining all the nodes of one volume
  together holds each of them.
fixes:
  - action: lower-parallelism
  - advice: >-
      {{ drain.closesOldNodes ? 'Add new nodes, and move the replicas to them first' : 'Keep the nodes
      with the other replicas in service during each drain' }}.
---
id: longhorn-instance-manager
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
opensOnCordon: true
settledBy: [waiver]
when: $isManager && !$isKnown && !$isControllerDown && drain.cordons
message: >-
  Longhorn removes PodDisruptionBudget {{ budget.id }} only if each volume on its node has a
  healthy replica elsewhere
why: >-
  The drain depends on where the replicas are, which was not read{{ size($lone) > 0 ? '. Volume ' +
  $lone[0] + ' has only one' : '' }}
groupTitle: Longhorn nodes drain only if their volumes have replicas elsewhere
explanation: >-
  Only Longhorn's own resources show where each replica is. Under the default node-drain-policy it
  never opens this PodDisruptionBudget while the node holds a volume's last healthy replica.
fixes:
  - advice: Let the check read replicas.longhorn.io, as it says under what was not checked.
examples:
  - matches: true
    facts: {drain.cordons: true, budget.name: instance-manager-1f, budget.selector: {longhorn.io/component: instance-manager}}
  - matches: false
    facts: {drain.cordons: true, budget.name: csi-attacher, budget.selector: {longhorn.io/component: instance-manager}}
---
id: longhorn-needs-cordon
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isManager && !drain.cordons
message: >-
  Longhorn removes PodDisruptionBudget {{ budget.id }} only on a cordoned node, and {{
  drain.profile }} only taints it
explanation: Longhorn looks at spec.unschedulable, and at no taint.
fixes:
  - advice: >-
      Drain each node by hand when it is to be replaced. Longhorn's setting
      kubernetes-cluster-autoscaler-enabled frees only nodes that have no volume attached.
---
id: longhorn-keeps-csi-pods
severity: predicted
subject: budget
explains: [budget-too-strict, peer-unhealthy, replacement-unschedulable]
when: budget.name in ['csi-attacher', 'csi-provisioner'] && budget.selector[?'app'].orValue('') == budget.name
message: >-
  Longhorn keeps one pod under PodDisruptionBudget {{ budget.id }} while any volume is attached
why: No other pod can take its place
explanation: >-
  Volumes cannot detach without Longhorn's CSI pods, so it guards the last of each. It restores any
  change to these PodDisruptionBudgets.
fixes:
  - action: lower-parallelism
  - advice: >-
      Run {{ budget.name }} on a second node. On a single node, scale down the pods that use Longhorn
      volumes first.
