id: csi-controller-down
severity: risk
subject: pod
settledBy: [waiver]
when: pod.evicted && pod.recreated && pod.csiControllerDown != ''
message: >-
  {{ workload.id }} may not get its volume on another node
why: The CSI controller {{ pod.csiControllerDown }} has no working pod
groupTitle: workloads may not get their volumes on another node
explanation: >-
  A CSI driver's controller detaches a volume from the old node and attaches it to the new one.
  Running pods keep their volumes while it is down.
fixes:
  - advice: Get the pods of {{ pod.csiControllerDown }} Ready, and check again.
examples:
  - matches: true
    facts: {pod.evicted: true, pod.recreated: true, pod.csiControllerDown: kube-system/ebs-csi-controller}
  - matches: false
    facts: {pod.evicted: true, pod.recreated: true}
