id: control-plane-together
severity: warning
subject: cluster
define:
  losesQuorum: drain.takesEtcdMajority && !drain.keepsCordoned
when: size(drain.controlPlaneTogether) > 1 && !$losesQuorum
message: Control plane nodes {{ drain.controlPlaneTogether }} are upgraded together
why: If etcd runs on them, it may lose its quorum
explanation: >-
  etcd needs a majority of its members, and the API server stops without it. A drain leaves static
  pods alone, but the restart that follows does not.
fixes:
  - advice: Take control plane nodes one at a time, and the workers separately.
examples:
  - matches: true
    facts: {drain.controlPlaneTogether: [cp-1, cp-2]}
  - matches: false
---
id: etcd-quorum-restarted
severity: risk
subject: cluster
settledBy: [waiver]
when: $losesQuorum
message: Control plane nodes {{ drain.controlPlaneTogether }} are upgraded together
why: They hold so many etcd members that it loses its quorum if they restart at the same time
explanation: etcd needs a majority of its members, and the API server stops without it.
fixes:
  - advice: Take control plane nodes one at a time, and the workers separately.
examples:
  - matches: true
    facts: {drain.takesEtcdMajority: true}
  - matches: false
    facts: {drain.takesEtcdMajority: true, drain.keepsCordoned: true}
