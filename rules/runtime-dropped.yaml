id: runtime-dropped
severity: risk
subject: node
check: node-systems
dueBefore: 1.{{ $droppedIn }}
needsTarget: true
define:
  keepsSystem: "!drain.replacesNodes && !drain.reimagesNodes"
  droppedIn: >-
    node.runtime == 'docker' ? 24 : node.runtimeMajor != 1 ? 0 : node.runtime == 'containerd' ?
    (node.runtimeMinor < 6 ? 26 : 38) : node.runtime == 'cri-o' && node.runtimeMinor < 28 ? 38 : 0
settledBy: [waiver]
when: $keepsSystem && node.kubeletMinor < $droppedIn && cluster.targetMinor >= $droppedIn
message: >-
  {{ node.name }} runs {{ node.runtime }} {{ node.runtimeMajor }}.{{ node.runtimeMinor }}, which a
  kubelet cannot use from 1.{{ $droppedIn }} on
why: >-
  The outcome depends on whether the upgrade {{ node.runtime == 'docker' ? 'finds cri-dockerd
  there' : 'installs a newer one' }}
groupTitle: nodes run a container runtime that the new kubelet cannot use
explanation: >-
  A kubelet does not start on a container runtime that its release has dropped. Docker's own shim
  went in 1.24 and containerd below 1.6 in 1.26. containerd 1.x and CRI-O below 1.28 are due to go
  in 1.38.
fixes:
  - advice: Upgrade the runtime first. Waive this finding if your tool does that with the kubelet.
examples:
  - matches: true
    facts: {node.runtime: containerd, node.runtimeMajor: 1, node.runtimeMinor: 5, node.kubeletMinor: 25, cluster.targetMinor: 26}
  - matches: false
    facts: {node.runtime: docker, node.runtimeMajor: 24, node.kubeletMinor: 30, cluster.targetMinor: 31}
---
id: runtime-past-support
severity: warning
subject: node
check: node-systems
dueBefore: 1.{{ $droppedIn }}
needsTarget: true
when: $keepsSystem && node.runtime == 'containerd' && $droppedIn == 38 && cluster.targetMinor in [36, 37]
message: >-
  {{ node.name }} runs containerd 1.{{ node.runtimeMinor }}, and Kubernetes 1.35 was announced as
  the last release to support containerd 1.x
explanation: >-
  The kubelet still starts on containerd 1.x in 1.36 and 1.37, since the removal was put off. Move
  to containerd 2 before 1.38.
