id: too-many-pods
severity: predicted
subject: obstacle
explains: [many-pods]
settledBy: [stopsWithin]
when: "true"
message: >-
  At five requests a second, kubectl may need {{ duration(obstacle.seconds) }} for the {{
  count(obstacle.pods, 'pod') }} on {{ node.name }}{{ obstacle.movedPods > 0 ? ' (' +
  string(obstacle.pods - obstacle.movedPods) + ' are there now, and the simulation moved ' +
  string(obstacle.movedPods) + ' there from earlier nodes)' : '' }}, and gives up after {{
  duration(drain.timeoutSeconds) }}{{ obstacle.certain ? '' : ': it depends on how fast they exit'
  }}
explanation: >-
  kubectl's own rate limit delays evictions, and the checks that follow them, on a node with many
  pods.
fixes:
  - action: raise-timeout
