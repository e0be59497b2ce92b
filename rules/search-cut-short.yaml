id: search-cut-short
severity: predicted
subject: obstacle
explains: [search-cut-short]
when: "true"
message: >-
  Spare capacity is tight for workloads such as {{ workload.id }}, and the simulation could not
  settle whether it is enough
why: >-
  The search was cut short after {{ count(node.runs, 'simulated upgrade') }}. The drain depends on
  where the scheduler places pods
explanation: >-
  A replacement had little room to spare, and there were too few simulated upgrades to show that it
  always finds a place. That happens with a low `--runs`, and when the drains in doubt evict over
  ten thousand pods.
fixes:
  - advice: >-
      Check again with --runs 60 or more, which takes longer, or add a node.
  - action: lower-parallelism
