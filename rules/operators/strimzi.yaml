# strimzi/drain-cleaner 81dbda4, ValidatingWebhook.java
# strimzi/strimzi-kafka-operator 8541da1, StrimziPodSetController.java
id: strimzi-replaces-pods
present: [strimzi.io/cluster, strimzi.io/kind]
reads:
  programs: {program: strimzi/operator}
  kafkas:
    resource: kafkas.kafka.strimzi.io
    kind: Kafka
    fields: ['metadata.annotations.strimzi\.io/pause-reconciliation']
    by: metadata.namespace
  cleaners:
    program: drain-cleaner
    settings: [STRIMZI_DENY_EVICTION, STRIMZI_DRAIN_KAFKA, STRIMZI_DRAIN_ZOOKEEPER, STRIMZI_DRAIN_NAMESPACES]
define:
  # Each Kafka's Entity Operator has the same image.
  own: resources.programs.filter(o, !('strimzi.io/cluster' in o.labels))
  operators: $own.map(o, o.namespace + '/' + o.name)
  isOperatorDown: size($own) > 0 && !$own.exists(o, o.running)
  isPaused: >-
    resources.kafkas[?workload.namespace].orValue([]).exists(k, k.metadata.name ==
    workload.podLabels[?'strimzi.io/cluster'].orValue('') &&
    k.metadata.?annotations[?'strimzi.io/pause-reconciliation'].orValue('') == 'true')
  isIdle: $isOperatorDown || $isPaused
  name: workload.podLabels[?'strimzi.io/name'].orValue('')
  isWatched: >-
    resources.cleaners.all(c, c.running && c.settings[?($name.endsWith('-kafka') ? 'STRIMZI_DRAIN_KAFKA' :
    'STRIMZI_DRAIN_ZOOKEEPER')].orValue('').lowerAscii() != 'false' &&
    c.settings[?'STRIMZI_DRAIN_NAMESPACES'].orValue('').split(',').exists(n, n.trim() in ['', '*',
    workload.namespace]))
  isCleaned: >-
    'strimzi-drain-cleaner.strimzi.io' in cluster.webhooks &&
    workload.podLabels[?'strimzi.io/kind'].orValue('') == 'Kafka' &&
    $name.matches('-(kafka|zookeeper)$') && $isWatched
  allows: resources.cleaners.exists(c, c.settings[?'STRIMZI_DENY_EVICTION'].orValue('').lowerAscii() == 'false')
  isDenied: pod.evicted && !drain.disableEviction && $isCleaned && !$allows
  failsAtOnce: size(resources.cleaners) > 0 && drain.attempts == 1 && drain.tool in ['', 'kops', 'talos', 'k0sctl']
  outlasts: >-
    size(resources.cleaners) > 0 && !$isIdle && (drain.timeoutSeconds == 0 || drain.timeoutSeconds >= 3600) &&
    drain.tool in ['cluster-api', 'karpenter', 'kured', 'openshift', 'openshift-machine-api', 'rancher']
  isOwn: "'strimzi.io/cluster' in budget.selector"
severity: notice
assumption: true
subject: workload
replacesPods: anywhere
when: workload.kind == 'StrimziPodSet' && !$isOperatorDown
message: Strimzi is assumed to recreate each pod of {{ workload.id }} after its eviction
explanation: A StrimziPodSet replaces its pods as a StatefulSet does, while its operator runs.
---
id: strimzi-eviction-fails
severity: blocker
subject: pod
when: $isDenied && $failsAtOnce
message: >-
  Strimzi's Drain Cleaner denies the eviction of {{ workload.id }}, with an error that fails the
  drain at once
explanation: >-
  By default the Drain Cleaner answers an eviction with an error that kubectl does not retry, and
  has the operator roll the pod.
fixes:
  - advice: >-
      Drain again once the operator has moved the pods. Or set STRIMZI_DENY_EVICTION to false,
      together with template.podDisruptionBudget.maxUnavailable 0 in the Kafka resource.
---
id: strimzi-eviction-denied
severity: risk
subject: pod
settledBy: [waiver]
when: $isDenied && !$failsAtOnce && !$outlasts
message: Strimzi's Drain Cleaner denies the eviction of {{ workload.id }} by default
why: >-
  The drain depends on {{ size(resources.cleaners) == 0 ? 'STRIMZI_DENY_EVICTION, which was not
  read' : 'whether a later attempt finds the pod moved' }}
explanation: >-
  The Drain Cleaner answers an eviction with an error, and has the operator roll the pod. Only a
  tool that tries again gets past that.
fixes:
  - advice: >-
      Drain again once the operator has moved the pods. Or set STRIMZI_DENY_EVICTION to false,
      together with template.podDisruptionBudget.maxUnavailable 0 in the Kafka resource.
examples:
  - matches: true
    facts: {pod.evicted: true, cluster.webhooks: [strimzi-drain-cleaner.strimzi.io], workload.podLabels: {strimzi.io/kind: Kafka, strimzi.io/name: a-kafka}}
  - matches: false
    facts: {pod.evicted: true, cluster.webhooks: [], workload.podLabels: {strimzi.io/kind: Kafka, strimzi.io/name: a-kafka}}
---
id: strimzi-rolls-after-denial
severity: warning
subject: pod
when: $isDenied && $outlasts
message: >-
  Strimzi's Drain Cleaner denies the eviction of {{ workload.id }}, and {{ drain.profile }} tries
  again until the operator has moved the pod
why: The operator waits for in-sync replicas, which can take any length of time
explanation: >-
  The operator rolls a pod at its next reconciliation, within 2m by default. That time is not in the
  prediction.
---
id: strimzi-operator-idle
severity: predicted
subject: budget
explains: [budget-too-strict, replacement-uncertain]
when: $isOwn && ($isOperatorDown || ($isPaused && $isCleaned && budget.desiredHealthy >= budget.mostHealthy))
message: >-
  Only Strimzi's operator moves and replaces the pods under PodDisruptionBudget {{ budget.id }},
  and {{ $isOperatorDown ? 'it has no Ready pod' : 'their Kafka has the annotation
  strimzi.io/pause-reconciliation' }}
explanation: A broker that is evicted while the operator is down does not come back until the operator does.
fixes:
  - advice: "{{ $isOperatorDown ? 'Get ' + $operators.join(', ') + ' running' : 'Remove that annotation' }}, and check again."
---
id: strimzi-rolls-pods
severity: warning
subject: budget
opens: {within: 2m, oneAtATime: true, needsRunning: $operators}
when: $isOwn && $isCleaned && $allows && budget.desiredHealthy >= budget.mostHealthy && !$isIdle
message: >-
  Strimzi is assumed to restart each pod under PodDisruptionBudget {{ budget.id }} at its next
  reconciliation, within 2m
why: >-
  It waits longer while a partition would lose its in-sync replicas. The predicted times do not
  include that
explanation: >-
  The PodDisruptionBudget refuses each eviction, and the Drain Cleaner has the operator move the
  pods one by one.
---
id: strimzi-rolled-by-operator
severity: predicted
subject: budget
explains: [budget-too-strict, budget-sync-fails, peer-unhealthy, replacement-uncertain, replacement-unschedulable]
opensOnCordon: true
when: $isOwn && $isCleaned && budget.desiredHealthy >= budget.mostHealthy && !$isIdle
message: >-
  Strimzi restarts the pods under PodDisruptionBudget {{ budget.id }} one at a time, and only while
  all the others are Ready
why: >-
  {{ budget.currentHealthy }} of {{ budget.mostHealthy }} are Ready now
explanation: >-
  Strimzi's Drain Cleaner has the operator move the pods one by one, while the PodDisruptionBudget
  refuses their eviction.
fixes:
  - action: lower-parallelism
  - advice: Make sure that all its pods are Ready and can run elsewhere, and allow a long timeout.
---
id: strimzi-without-drain-cleaner
severity: predicted
subject: budget
explains: [budget-too-strict]
when: $isOwn && !$isCleaned
message: >-
  PodDisruptionBudget {{ budget.id }} allows no evictions, and Strimzi's Drain Cleaner does not
  move its pods
explanation: >-
  A Strimzi PodDisruptionBudget that allows nothing is meant for use with the Drain Cleaner. That
  rolls only Kafka and ZooKeeper pods, in the namespaces that it watches.
fixes:
  - advice: >-
      Set template.podDisruptionBudget.maxUnavailable to 1 in the {{
      workload.podLabels[?'strimzi.io/kind'].orValue('Kafka') }} resource{{
      $name.matches('-(kafka|zookeeper)$') ? ', or have a Drain Cleaner watch it' : '' }}.
examples:
  - matches: true
    facts: {budget.selector: {strimzi.io/cluster: kafka}}
  - matches: true
    facts: {budget.selector: {strimzi.io/cluster: c}, cluster.webhooks: [strimzi-drain-cleaner.strimzi.io], workload.podLabels: {strimzi.io/kind: KafkaConnect}}
