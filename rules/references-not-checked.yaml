id: references-not-checked
severity: notice
assumption: true
subject: cluster
when: cluster.uncheckedReferences > 0
message: >-
  The ConfigMaps and Secrets of {{ count(cluster.uncheckedReferences, 'workload') }} with a PDB are
  assumed to exist
why: >-
  --check-references checks that
explanation: >-
  A running pod outlives the ConfigMaps and Secrets that it mounts or reads, and its replacement
  does not start without them. Listing them takes a role of its own.
examples:
  - matches: true
    facts: {cluster.uncheckedReferences: 2}
  - matches: false
