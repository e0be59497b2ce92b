id: node-down
severity: predicted
subject: obstacle
explains: [dead-node]
settledBy: [waiver]
when: "true"
message: >-
  {{ node.name }} is {{ node.unreachable ? 'unreachable' : 'not Ready' }}
why: >-
  {{ node.unreachable ? 'Its pods never finish terminating' : 'The drain depends on whether its
  kubelet can still stop pods' }}{{ obstacle.seconds > 0 ? ', and kubectl waits ' +
  rounded(obstacle.seconds) + ' for them' : '' }}
groupTitle: nodes are down, so their pods may never finish terminating
explanation: >-
  Only its kubelet can confirm that a node's pods are gone. On a dead node the evictions are
  accepted, and kubectl then waits until its timeout.
fixes:
  - action: skip-wait
  - action: raise-timeout
