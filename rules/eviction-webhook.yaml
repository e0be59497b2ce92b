id: eviction-webhook
severity: notice
assumption: true
subject: cluster
when: size(cluster.evictionWebhooks) > 0 && !drain.disableEviction
message: >-
  Webhook {{ cluster.evictionWebhooks }} checks evictions, and is assumed to allow them while it is
  up
explanation: >-
  A webhook on pods/eviction can deny or delay an eviction for reasons of its own. No snapshot
  shows what it will answer.
examples:
  - matches: true
    facts: {cluster.evictionWebhooks: [guard]}
  - matches: false
    facts: {cluster.evictionWebhooks: [guard], drain.disableEviction: true}
