# rook/rook d0c3b9c, pkg/operator/ceph/disruption/clusterdisruption/osd.go
id: rook-ceph-osd
present: ["app in (rook-ceph-osd,rook-ceph-mon)", CephCluster]
reads:
  clusters:
    resource: cephclusters.ceph.rook.io
    kind: CephCluster
    fields: [status.ceph.health, status.ceph.details]
    by: metadata.namespace
  pools:
    resource: cephblockpools.ceph.rook.io
    kind: CephBlockPool
    fields: [spec.failureDomain]
    by: metadata.namespace
  filesystems:
    resource: cephfilesystems.ceph.rook.io
    kind: CephFilesystem
    fields: [spec.metadataPool.failureDomain, spec.dataPools.failureDomain]
    by: metadata.namespace
  stores:
    resource: cephobjectstores.ceph.rook.io
    kind: CephObjectStore
    fields: [spec.metadataPool.failureDomain, spec.dataPool.failureDomain]
    by: metadata.namespace
  programs: {program: rook/ceph}
  osds: {view: pods, selector: app=rook-ceph-osd, by: namespace}
define:
  isDefault: budget.name == 'rook-ceph-osd'
  # The toolbox and the discovery daemon have the same image.
  operators: resources.programs.map(o, o.name.endsWith('operator'), o.namespace + '/' + o.name)
  isOperatorDown: size($operators) > 0 && !resources.programs.exists(o, o.name.endsWith('operator') && o.running)
  # Rook takes an OSD out of the budget once the data has recovered without it.
  isWhole: budget.currentHealthy >= budget.mostHealthy
  own: resources.clusters[?budget.namespace].orValue([])
  down: resources.osds[?budget.namespace].orValue([]).filter(p, !p.ready).map(p, p.name)
  # Most of Ceph's warnings have nothing to do with its placement groups.
  unclean: >-
    $own.filter(c, c.?status.?ceph.?health.orValue('HEALTH_OK') != 'HEALTH_OK' &&
    (c.status.ceph.health != 'HEALTH_WARN' || !has(c.status.ceph.details) ||
    c.status.ceph.details.exists(check, check.matches('^(PG_(AVAIL|DEGR|DAM|RECOV|BACKF)|OBJECT_|OSD_(HOST_)?DOWN)')))).map(c,
    c.status.ceph.health)
  # The smallest of any pool counts.
  domains: >-
    ['host', 'chassis', 'rack', 'row', 'pdu', 'pod', 'room', 'datacenter', 'zone', 'region'].filter(d,
    resources.pools[?budget.namespace].orValue([]).exists(p, p.?spec.?failureDomain.orValue('') == d) ||
    resources.filesystems[?budget.namespace].orValue([]).exists(f,
    f.?spec.?metadataPool.?failureDomain.orValue('') == d || f.?spec.?dataPools.orValue([]).exists(p,
    p.?failureDomain.orValue('') == d)) || resources.stores[?budget.namespace].orValue([]).exists(s, d in
    [s.?spec.?metadataPool.?failureDomain.orValue(''), s.?spec.?dataPool.?failureDomain.orValue('')]))
storage:
  - drivers: [rbd.csi.ceph.com, cephfs.csi.ceph.com]
    servedBy: app=rook-ceph-mon
    needsMajority: true
  - drivers: [rbd.csi.ceph.com, cephfs.csi.ceph.com]
    servedBy: app=rook-ceph-osd
  - drivers: [cephfs.csi.ceph.com]
    servedBy: app=rook-ceph-mds
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
opensOnCordon: true
settledBy: [waiver]
when: budget.name.startsWith('rook-ceph-osd-') && !$isOperatorDown
message: >-
  Rook blocks evictions with PodDisruptionBudget {{ budget.id }} while another failure domain is
  out{{ size($down) > 0 ? ' (' + $down[0] + ' is down)' : '' }}
why: The drain depends on whether Ceph recovers, which can take any length of time
explanation: >-
  Rook releases the OSDs of one failure domain, and locks all others until the placement groups
  are clean again.
fixes:
  - advice: Bring every OSD back, wait until Ceph reports HEALTH_OK, and check again.
examples:
  - matches: true
    facts: {budget.name: rook-ceph-osd-host-n1}
  - matches: false
    facts: {budget.name: rook-ceph-mon-pdb}
---
id: rook-ceph-operator-down
severity: predicted
subject: budget
explains: [budget-too-strict, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
when: budget.name.startsWith('rook-ceph-osd') && $isOperatorDown
message: Rook's operator has no Ready pod
why: >-
  Only that operator can make PodDisruptionBudget {{ budget.id }} allow the eviction of further
  OSDs
explanation: >-
  A PodDisruptionBudget that an operator manages stays as it is while that operator is down.
fixes:
  - advice: Get {{ $operators }} running, and check again.
---
id: rook-ceph-monitors-reimaged
severity: risk
subject: pod
settledBy: [waiver]
when: drain.reimagesNodes && pod.evicted && pod.labels[?'app'].orValue('') == 'rook-ceph-mon' && 'hostPath' in pod.localVolumes
message: >-
  {{ drain.profile }} reimages {{ node.name }}, on whose disk Ceph monitor {{ workload.id }} keeps
  its store
why: The data depends on whether Rook replaces each monitor before the next is wiped
explanation: Ceph is lost with the stores of its monitors, which are under dataDirHostPath by default.
fixes:
  - advice: Move the monitors to claims first, with spec.mon.volumeClaimTemplate of the CephCluster.
---
id: rook-ceph-unclean
severity: risk
subject: budget
settledBy: [waiver]
when: $isDefault && budget.readyPodsToEvict > 0 && size($unclean) > 0
message: Ceph in {{ budget.namespace }} reports {{ $unclean }}
why: >-
  After the first OSD, Rook blocks the eviction of all others until its placement groups are clean.
  The drain depends on whether they become so
explanation: >-
  Rook lets one OSD go whatever the state of the data. Data that is degraded already loses another
  copy, and the next node waits.
fixes:
  - advice: Wait until `ceph status` shows all placement groups active+clean, and check again.
---
id: rook-ceph-recovers-first
severity: warning
subject: budget
opens:
  within: 1m
  needsRunning: $operators
  perDomain: >-
    {{ ($domains + ['host']).map(d, d == 'host' ? 'kubernetes.io/hostname' : (d in ['zone', 'region'] ?
    'topology.kubernetes.io/' : 'topology.rook.io/') + d)[0] }}
when: $isDefault && budget.readyPodsToEvict > 1 && $isWhole && !$isOperatorDown
message: Rook is assumed to allow the eviction of all OSDs of one failure domain within 1m
why: >-
  PodDisruptionBudget {{ budget.id }} then blocks the next until the data has recovered. The
  predicted times do not include that
explanation: >-
  Each OSD node must wait until the placement groups are clean after the one before. That time is
  not in the prediction, so pause between nodes or allow a long timeout.
---
id: rook-ceph-osd-down
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
when: $isDefault
message: >-
  Rook blocks the eviction of the OSDs under PodDisruptionBudget {{ budget.id }} while {{ !$isWhole
  && size($down) > 0 ? $down[0] + ' is down' : 'those of another failure domain are out' }}
explanation: Rook lets the OSDs of only one failure domain be down at a time.
fixes:
  - action: lower-parallelism
  - advice: Bring every OSD back before the next node's drain.
