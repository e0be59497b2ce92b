id: strimzi-eviction-denied
severity: risk
subject: pod
when: >-
  pod.evicted && !drain.disableEviction && 'strimzi-drain-cleaner.strimzi.io' in cluster.webhooks
  && pod.labels[?'strimzi.io/kind'].orValue('') == 'Kafka' &&
  pod.labels[?'strimzi.io/name'].orValue('').matches('-(kafka|zookeeper)$')
message: >-
  Strimzi's Drain Cleaner may deny the eviction of {{ workload.id }}, which fails the drain at
  once: it depends on STRIMZI_DENY_EVICTION
explanation: >-
  By default the Drain Cleaner answers an eviction with an error that kubectl does not retry, and
  has the operator roll the pod.
fixes:
  - advice: Drain again once the operator has moved the pods, or set STRIMZI_DENY_EVICTION to false.
examples:
  - matches: true
    facts: {pod.evicted: true, cluster.webhooks: [strimzi-drain-cleaner.strimzi.io], pod.labels: {strimzi.io/kind: Kafka, strimzi.io/name: a-kafka}}
  - matches: false
    facts: {pod.evicted: true, cluster.webhooks: [], pod.labels: {strimzi.io/kind: Kafka, strimzi.io/name: a-kafka}}
