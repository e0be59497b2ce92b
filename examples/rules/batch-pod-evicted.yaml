version: 1
id: batch-pod-evicted
severity: risk
subject: pod
when: >-
  pod.evicted && pod.namespace == 'batch'
  && object.spec.containers.exists(c, c.image.contains('report'))
message: "{{ workload.id }} would be interrupted on {{ node.name }}"
explanation: Reports must not be cut off half-way.
fixes:
  - advice: pause the reports first
    command: [kubectl, -n, "{{ pod.namespace }}", scale, "deployment/{{ workload.name }}", --replicas=0]
    undo: [kubectl, -n, "{{ pod.namespace }}", scale, "deployment/{{ workload.name }}", "--replicas={{ workload.replicas }}"]
    cost: downtime
examples:
  - matches: true
    facts: {pod.evicted: true, pod.namespace: batch}
    object: {spec: {containers: [{image: report-worker}]}}
