# elastic/cloud-on-k8s 7b93383, pkg/controller/elasticsearch/pdb
id: elasticsearch-not-redundant
present: [Elasticsearch]
reads:
  clusters:
    resource: elasticsearches.elasticsearch.k8s.elastic.co
    kind: Elasticsearch
    fields: [status.health, spec.podDisruptionBudget]
    by: metadata.namespace
define:
  isOwn: budget.ownerKind == 'Elasticsearch'
  own: resources.clusters[?budget.namespace].orValue([]).filter(c, budget.name.startsWith(c.metadata.name + '-es-'))
  health: "size($own) > 0 ? $own[0].?status.?health.orValue('unknown') : ''"
  isDefault: "!$own.exists(c, c.?spec.?podDisruptionBudget.hasValue())"
  waits: $isOwn && $isDefault && budget.readyPodsToEvict > 1 && budget.disruptionsAllowed > 0
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isOwn
message: PodDisruptionBudget {{ budget.id }} allows no evictions
why: >-
  {{ !$isDefault ? 'Its Elasticsearch resource says so' : $health == '' ? 'ECK does that while
  Elasticsearch is not green, or has a single master, data or ingest node' : $health == 'green' ?
  'Elasticsearch has a single master, data or ingest node' : 'ECK does that while the health of
  Elasticsearch is ' + $health }}
explanation: >-
  ECK sets its PodDisruptionBudget from the health and the shape of the Elasticsearch cluster, and
  reverts changes to it.
fixes:
  - advice: >-
      {{ $health in ['', 'green'] ? 'Give it two nodes of each role and get it green' : 'Get the
      cluster green' }}, or override spec.podDisruptionBudget in the Elasticsearch resource.
examples:
  - matches: true
    facts: {budget.ownerKind: Elasticsearch}
  - matches: false
    facts: {budget.ownerKind: ""}
---
id: elasticsearch-not-green
severity: risk
subject: budget
settledBy: [waiver]
when: $waits && !($health in ['', 'green']) && (budget.name.endsWith('-es-default') || $health != 'yellow')
message: >-
  The health of Elasticsearch is {{ $health }}, so ECK will make PodDisruptionBudget {{ budget.id
  }} block evictions
why: The drain depends on whether the cluster turns green
explanation: >-
  The PodDisruptionBudget still allows an eviction, but follows the cluster's health within
  seconds.
fixes:
  - advice: Get the cluster green, and check again.
---
id: elasticsearch-recovers-first
severity: warning
subject: budget
when: $waits && $health in ['', 'green']
message: >-
  After each pod, ECK makes PodDisruptionBudget {{ budget.id }} block evictions until the shards
  have recovered and Elasticsearch is green again
why: The predicted times do not include that
explanation: >-
  A pod is Ready well before its shards are. That time is not in the prediction, so pause between
  nodes or allow a long timeout.
