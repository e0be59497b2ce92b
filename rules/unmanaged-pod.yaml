id: unmanaged-pod
severity: blocker
subject: pod
explains: [unmanaged-pod]
when: pod.evicted && !pod.finished && pod.controllerKind == '' && !drain.force
message: Pod {{ workload.id }} has no controller, so kubectl refuses to drain its node
groupTitle: pods have no controller, so kubectl refuses to drain their nodes
explanation: >-
  A pod that nothing would recreate stops the drain. kubectl evicts nothing from the node until
  the pod is gone or --force is given. An owner that is not marked as the controller does not
  count.
fixes:
  - action: delete-pod
  - action: force
  - edit: >-
      make the Pod the template of a Deployment, or of a Job if it ends
    advice: Give {{ workload.name }} a controller
    cost: safe
examples:
  - matches: true
    facts: {pod.evicted: true}
  - matches: false
    facts: {pod.evicted: true, drain.force: true}
