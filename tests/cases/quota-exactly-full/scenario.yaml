about: The replacement is admitted only once the old pod stops counting against the quota.
flags: --ignore-daemonsets --grace-period 15 --timeout 5m
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, namespace: team, at: [n1, n1, n1], stop: 12}
  - pdb: {name: web, namespace: team, maxUnavailable: 1}
  - apply: {apiVersion: v1, kind: ResourceQuota, metadata: {name: team-pods, namespace: team}, spec: {hard: {pods: "3"}}}
