id: node-not-back
severity: predicted
subject: halt
settledBy: [waiver]
when: halt.kind == 'node-not-back'
message: Node {{ node.name }} is not Ready
why: If its upgrade broke it, the next node would break too
groupTitle: nodes are not Ready, perhaps because of their upgrade
explanation: >-
  With --wait, the next drain waits for any other node that went down within the last hour, or that
  is down and has a newer kubelet. Nodes that an autoscaler is removing do not count.
fixes:
  - advice: Wait for {{ node.name }} or repair it. If the upgrade is not the cause, waive this finding.
examples:
  - matches: true
    facts: {halt.kind: node-not-back}
  - matches: false
    facts: {halt.kind: node-not-ready}
