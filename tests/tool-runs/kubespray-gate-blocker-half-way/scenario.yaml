about: A PDB is tightened during the first restart, and put right half a minute later.
tool: kubespray
gated: true
vars: {drain_timeout: 40s, drain_grace_period: 5, drain_retries: 0}
blocker:
  during: n1
  seconds: 30
  break: [patch, pdb/web, --type=merge, '--patch={"spec": {"maxUnavailable": 0}}']
  repair: [patch, pdb/web, --type=merge, '--patch={"spec": {"maxUnavailable": 1}}']
nodes: {n1: {}, n2: {}, n3: {}}
steps:
  - workload: {name: web, at: [n1, n2, n3], grace: 5}
  - pdb: {name: web, maxUnavailable: 1}
