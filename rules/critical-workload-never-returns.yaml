id: critical-workload-never-returns
severity: risk
subject: effect
when: effect.kind == 'critical-lost'
message: >-
  The upgrade {{ effect.certain ? 'leaves' : 'may leave' }} {{ workload.id }} without a pod {{
  drain.keepsCordoned ? 'for as long as the nodes stay cordoned' : 'permanently' }}
why: >-
  The cluster itself needs this workload, and its replacement cannot run: {{ effect.reason }}
explanation: >-
  The cluster's DNS, or a workload with a system priority, has no pod when every node is back.
  Every drain may succeed, but the cluster is broken.
fixes:
  - advice: >-
      Make sure that a new pod of {{ workload.name }} can run after the upgrade, and check again.
  - action: admit-pods
