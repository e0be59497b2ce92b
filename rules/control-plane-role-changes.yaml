id: control-plane-role-changes
severity: blocker
subject: removal
check: node-roles
dueBefore: "{{ removal.release }}"
define:
  isRole: removal.kind in ['node-label', 'node-taint']
  change: >-
    removal.kind == 'node-label' ? workload.id + ' needs the node label ' + removal.name + ', which
    kubeadm takes off in ' + removal.release : workload.id + ' runs only on the control plane, and
    does not tolerate the taint ' + removal.name + ', which kubeadm adds in ' + removal.release
  edit: >-
    removal.kind == 'node-label' ? 'Let ' + workload.name + ' select the label
    node-role.kubernetes.io/control-plane instead.' : 'Give ' + workload.name + ' a toleration for '
    + removal.name + '.'
when: $isRole && removal.certain
message: >-
  {{ $change }}
why: Its pods then cannot be scheduled on any node
explanation: >-
  In 1.24 kubeadm moves control plane nodes from the role master to the role control-plane, in
  their labels and their taints.
fixes:
  - advice: "{{ $edit }}"
examples:
  - matches: true
    facts: {removal.kind: node-label, removal.certain: true}
---
id: control-plane-role-may-change
severity: risk
subject: removal
check: node-roles
dueBefore: "{{ removal.release }}"
settledBy: [waiver]
when: $isRole && !removal.certain
message: >-
  {{ $change }}
why: The outcome depends on whether your upgrade tool does the same
explanation: kubeadm and kOps drop the role master in 1.24. The cluster does not show which tool it has.
fixes:
  - advice: "{{ $edit }}"
examples:
  - matches: true
    facts: {removal.kind: node-taint}
---
id: calico-selects-master-label
severity: risk
subject: cluster
check: node-roles
needsTarget: true
dueBefore: "1.24"
settledBy: [waiver]
reads:
  peers:
    resource: bgppeers.crd.projectcalico.org
    kind: BGPPeer
    fields: [spec.nodeSelector, spec.peerSelector]
    optional: true
define:
  selecting: >-
    resources.peers.filter(p, (p.?spec.?nodeSelector.orValue('') + p.?spec.?peerSelector.orValue(''))
    .contains('node-role.kubernetes.io/master')).map(p, p.metadata.name)
when: cluster.minor < 24 && cluster.targetMinor >= 24 && size($selecting) > 0
message: Calico's BGPPeer {{ $selecting }} selects nodes by node-role.kubernetes.io/master
why: kubeadm removes that label in 1.24, which ends those peerings
explanation: Where the control plane nodes are route reflectors, pods on different nodes then lose each other.
fixes:
  - advice: Let it select node-role.kubernetes.io/control-plane instead.
examples:
  - matches: true
    facts: {cluster.minor: 23, cluster.targetMinor: 24}
    resources: {peers: [{metadata: {name: reflectors}, spec: {peerSelector: has(node-role.kubernetes.io/master)}}]}
