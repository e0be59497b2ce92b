id: cgroup-v1-refused
severity: risk
subject: node
check: node-systems
dueBefore: "1.35"
needsTarget: true
define:
  labelled: >-
    node.labels[?'cgroups.giantswarm.io/version'].orValue(node.labels[?'node.deckhouse.io/cgroup'].orValue(''))
  oldSystem: >-
    node.osImage.matches('^(Amazon Linux 2$|Ubuntu (16|18|20)[.]|Debian GNU/Linux (9|10) |(CentOS|Red Hat|Rocky|AlmaLinux|Oracle Linux)[A-Za-z ]* [78]([. ]|$)|SUSE Linux Enterprise Server (12|15$|15 SP[1-5]))')
when: >-
  !drain.replacesNodes && !drain.reimagesNodes && node.kubeletMinor < 35 && cluster.targetMinor >=
  35 && ($labelled == '' ? $oldSystem : $labelled in ['v1', 'tmpfs'])
message: >-
  {{ node.name }} {{ $labelled == '' ? 'runs ' + node.osImage + ', which has cgroup v1 by default'
  : 'is labelled as having cgroup v1' }}
why: From 1.35 the kubelet refuses to start on cgroup v1, unless failCgroupV1 is false
explanation: >-
  From 1.35 the kubelet does not start on cgroup v1 by default. No field of a node shows its
  cgroup version, so this goes by vendors' labels and by the defaults of operating systems.
fixes:
  - advice: >-
      Run `stat -fc %T /sys/fs/cgroup` on {{ node.name }}. If it says cgroup2fs, waive this finding.
      Otherwise switch the node to cgroup v2 first.
examples:
  - matches: true
    facts: {node.osImage: CentOS Linux 7 (Core), node.kubeletMinor: 34, cluster.targetMinor: 35}
  - matches: true
    facts: {node.osImage: Red Hat Enterprise Linux 8.10 (Ootpa), node.kubeletMinor: 34, cluster.targetMinor: 35}
  - matches: true
    facts: {node.osImage: SUSE Linux Enterprise Server 15 SP5, node.kubeletMinor: 34, cluster.targetMinor: 35}
  - matches: false
    facts: {node.osImage: Amazon Linux 2023.6.20250115, node.kubeletMinor: 34, cluster.targetMinor: 35}
  - matches: false
    facts: {node.osImage: Ubuntu 20.04.6 LTS, node.labels: {cgroups.giantswarm.io/version: v2}, cluster.targetMinor: 35}
