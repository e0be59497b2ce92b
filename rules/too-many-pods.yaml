id: too-many-pods
severity: predicted
subject: obstacle
explains: [many-pods]
settledBy: [stopsWithin]
when: "true"
message: >-
  kubectl may need {{ rounded(obstacle.seconds) }} for the {{ count(obstacle.pods, 'pod') }} on {{
  node.name }}, and the timeout is {{ duration(drain.timeoutSeconds) }}
why: >-
  It sends only five requests a second{{ obstacle.movedPods > 0 ? '. ' + string(obstacle.pods -
  obstacle.movedPods) + ' of the pods are there now, and the simulation moved ' +
  string(obstacle.movedPods) + ' there from earlier nodes' : '' }}{{ obstacle.certain ? '' : '. The
  drain depends on how fast they exit' }}
groupTitle: nodes have more pods than kubectl can evict within the drain timeout
explanation: >-
  kubectl's own rate limit delays evictions, and the checks that follow them, on a node with many
  pods.
fixes:
  - action: raise-timeout
