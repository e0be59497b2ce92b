id: unmanaged-pod-lost
severity: warning
subject: pod
inImpactTable: true
when: >-
  pod.evicted && !pod.finished && !pod.terminating && drain.force && (pod.controllerKind == '' ||
  pod.daemonSet == 'missing') && !pod.recreated
message: Pod {{ pod.namespace }}/{{ pod.name }} has no controller, so --force deletes it permanently
explanation: Pods without a controller are deleted, and nothing brings them back.
fixes:
  - action: delete-pod
