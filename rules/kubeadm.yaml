id: kubeadm-health-check-fails
severity: predicted
subject: halt
check: kubeadm
settledBy: [waiver]
when: halt.kind == 'health-check-fails'
message: >-
  `kubeadm upgrade apply` {{ halt.certain ? 'stops' : 'may stop' }} at its health check
why: >-
  The check's Job must run a pod in kube-system, but: {{ halt.reason }}
explanation: >-
  Before it changes anything, kubeadm runs a Job with a pause container, and waits 15s for it. That
  pod has no requests, no labels of yours, and tolerates only the control plane's taint.
fixes:
  - action: admit-pods
  - advice: >-
      {{ halt.refused ? '' : 'Uncordon a node that has room, or take your own taint off one, and check again.' }}
examples:
  - matches: true
    facts: {halt.kind: health-check-fails}
  - matches: false
---
id: kubeadm-write-refused
severity: predicted
subject: halt
check: kubeadm
settledBy: [waiver]
when: halt.kind == 'write-refused'
message: >-
  `kubeadm upgrade apply` {{ halt.certain ? 'fails' : 'may fail' }} halfway
why: It cannot write its objects in kube-system, because {{ halt.reason }}
explanation: Once the control plane is upgraded, kubeadm writes its ConfigMaps, kube-proxy and CoreDNS.
fixes:
  - action: admit-pods
examples:
  - matches: true
    facts: {halt.kind: write-refused}
---
id: kubeadm-static-pods-refused
severity: risk
subject: cluster
check: kubeadm
needsTarget: true
settledBy: [waiver]
when: cluster.kubeadm && cluster.systemPodSecurity in ['baseline', 'restricted']
message: >-
  kube-system enforces Pod Security level {{ cluster.systemPodSecurity }}, which the control plane
  and kube-proxy do not meet
why: The upgrade depends on whether the API server exempts that namespace
explanation: >-
  kubeadm waits for the mirror pod of each new static pod, and Pod Security judges that like any
  other pod.
fixes:
  - advice: "Run: kubectl label namespace kube-system pod-security.kubernetes.io/enforce=privileged --overwrite"
examples:
  - matches: true
    facts: {cluster.kubeadm: true, cluster.systemPodSecurity: baseline}
---
id: kubeadm-control-plane-not-ready
severity: predicted
subject: halt
check: kubeadm
when: halt.kind == 'control-plane-node-not-ready'
message: "`kubeadm upgrade apply` does not start while control plane node {{ node.name }} is not Ready"
explanation: kubeadm asks for every control plane node to be Ready, whichever node is upgraded.
fixes:
  - advice: Bring back node {{ node.name }}, or remove it from the control plane, and check again.
examples:
  - matches: true
    facts: {halt.kind: control-plane-node-not-ready}
---
id: kubeadm-cri-socket-missing
severity: blocker
subject: node
check: kubeadm
needsTarget: true
when: >-
  cluster.kubeadm && node.kubeletMinor < 33 && node.controlPlane && node.lacksCriSocket
message: >-
  {{ node.name }} lacks the annotation kubeadm.alpha.kubernetes.io/cri-socket, without which kubeadm
  does not upgrade it
explanation: >-
  Up to 1.33, kubeadm reads the node's container runtime from this annotation. A Node that was
  deleted and has registered again lacks it.
fixes:
  - advice: >-
      Give it the runtime's socket, as other nodes have it: kubectl annotate node {{ node.name }}
      kubeadm.alpha.kubernetes.io/cri-socket=SOCKET
examples:
  - matches: true
    facts: {cluster.kubeadm: true, node.name: cp1, node.controlPlane: true, node.lacksCriSocket: true}
