id: waves-exceed-timeout
severity: predicted
subject: obstacle
explains: [slow-waves]
settledBy: [stopsWithin, startsWithin]
when: "true"
message: >-
  Budget {{ budget.id }} lets the pods of {{ workload.name }} go only as replacements become
  Ready, which {{ obstacle.certain ? 'takes at least' : 'may take' }} {{
  duration(obstacle.seconds) }}, and the drain gives up after {{ duration(drain.timeoutSeconds)
  }}{{ obstacle.certain ? '' : ': it depends on how fast they stop and start, and on how many
  share a node' }}
explanation: >-
  Pods under one budget leave a node in waves, and the waves add up. Each takes a replacement's
  start-up and kubectl's next retry, and for a StatefulSet the old pod's exit too. Earlier drains
  can move more of them onto the node.
fixes:
  - action: raise-timeout
  - edit: >-
      add a topologySpreadConstraint over kubernetes.io/hostname to the pods of {{ workload.name }},
      or let the budget spare more of them
    advice: >-
      have fewer waves on each node
    cost: safe
