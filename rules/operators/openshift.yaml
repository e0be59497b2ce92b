# openshift/library-go, pkg/operator/staticpod/controller/guard/guard_controller.go
id: openshift-recreates-guard-pods
present: [app=guard]
reads:
  operators:
    view: pods
    selector: app in (etcd-operator, kube-apiserver-operator, kube-controller-manager-operator, openshift-kube-scheduler-operator)
define:
  operators: resources.operators.filter(p, p.namespace == workload.namespace + '-operator')
severity: notice
subject: workload
replacesPods: on-own-node
when: >-
  workload.kind == 'Pod' && workload.namespace.startsWith('openshift-') &&
  workload.podLabels[?'app'].orValue('') == 'guard' && (size($operators) == 0 ||
  $operators.exists(p, p.ready || p.starting))
message: Its operator is assumed to recreate {{ workload.id }} once its node is uncordoned
explanation: >-
  A guard pod has no owner. It is Ready while the static pod on its node is, so its
  PodDisruptionBudget allows only one control plane node to be drained at a time.
examples:
  - matches: true
    facts: {workload.kind: Pod, workload.namespace: openshift-etcd, workload.podLabels: {app: guard}}
  - matches: false
    facts: {workload.kind: Pod, workload.namespace: shop, workload.podLabels: {app: guard}}
---
id: openshift-guard-operator-down
severity: warning
subject: workload
when: >-
  workload.kind == 'Pod' && workload.podLabels[?'app'].orValue('') == 'guard' && size($operators) > 0
  && !$operators.exists(p, p.ready || p.starting)
message: >-
  The operator in {{ workload.namespace }}-operator is down, so nothing would recreate {{
  workload.id }}
explanation: >-
  Without its guard pod, a PodDisruptionBudget of the control plane blocks every further drain.
fixes:
  - advice: Get the operator's pod in {{ workload.namespace }}-operator Ready, and check again.
