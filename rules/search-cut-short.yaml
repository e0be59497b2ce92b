id: search-cut-short
severity: predicted
subject: obstacle
explains: [search-cut-short]
when: "true"
message: >-
  Room is tight for pods that the drain waits for, such as those of {{ workload.id }}, and the
  search of the scheduler's choices was cut short after {{ count(node.runs, 'run') }}: it depends
  on where pods are placed
explanation: >-
  A replacement had little room to spare, and there were too few runs of the roll to show that it
  always finds a place. That happens with a low `--runs`, and when the drains in doubt
  evict over ten thousand pods.
fixes:
  - advice: >-
      Check again with --runs 60 or more, which takes longer, or add a node.
  - action: lower-parallelism
