id: etcd-step-unsupported
severity: warning
subject: removal
check: etcd
dueBefore: "{{ removal.release }}"
when: removal.kind == 'etcd'
message: >-
  {{ removal.objectName }} runs etcd {{ removal.value }}
why: >-
  Kubernetes {{ removal.release }} brings etcd {{ removal.cause }}, and etcd supports that upgrade
  only from {{ removal.instead }} or later
explanation: >-
  Older patch releases can leave data behind that stops the new etcd, such as members that were
  removed long ago.
fixes:
  - advice: Bring etcd to {{ removal.instead }} or later first, and take a backup of it.
examples:
  - matches: true
    facts: {removal.kind: etcd}
