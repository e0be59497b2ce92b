id: control-plane-not-visible
severity: notice
assumption: true
subject: cluster
when: >-
  !('etcd' in cluster.visibleControlPlane) && (cluster.controlPlaneNodes == 0 ||
  drain.takesControlPlane)
message: >-
  {{ cluster.controlPlaneNodes == 0 ? 'The control plane is not visible, as in a managed cluster,
  and is assumed to be healthy' : 'etcd does not run as static pods here, and is assumed to be
  healthy. Check it before the upgrade' }}
explanation: >-
  The check sees a member of the control plane through its static pod. A managed cluster has none,
  and k3s, Talos and kubespray's default run etcd outside Kubernetes.
examples:
  - matches: true
  - matches: false
    facts: {cluster.visibleControlPlane: [etcd], cluster.controlPlaneNodes: 3, drain.takesControlPlane: true}
