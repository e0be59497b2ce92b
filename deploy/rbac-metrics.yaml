# Optional: the API server's metrics show which removed APIs clients still call.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: drain-preflight-metrics
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: drain-preflight-metrics
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: drain-preflight-metrics
subjects:
  - kind: ServiceAccount
    name: drain-preflight
    namespace: drain-preflight
