about: A new quota on limits refuses pods that set none.
flags: --ignore-daemonsets --grace-period 5 --timeout 45s
names: [team-limits]
batches: [[n1]]
nodes: {n1: {}, n2: {}}
steps:
  - workload: {name: web, namespace: team, at: [n1, n1]}
  - pdb: {name: web, namespace: team, maxUnavailable: 1}
  - apply: {apiVersion: v1, kind: ResourceQuota, metadata: {name: team-limits, namespace: team}, spec: {hard: {limits.cpu: "30"}}}
