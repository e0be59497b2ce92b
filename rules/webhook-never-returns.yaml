id: webhook-never-returns
severity: risk
subject: effect
causedBy: [failurePolicy, replicas]
when: effect.kind == 'webhook-lost'
message: >-
  The upgrade {{ effect.certain ? 'leaves' : 'may leave' }} admission webhook {{ workload.id }}
  without a pod {{ drain.keepsCordoned ? 'for as long as the nodes stay cordoned' : 'permanently'
  }}
why: >-
  No pod that it checks can then be created. Its own replacement cannot run: {{ effect.reason }}
explanation: >-
  The last pod of a webhook that fails closed is evicted, and its replacement never runs. The
  webhook refuses that replacement itself, or no node suits it any more. Every drain may succeed,
  but the cluster is broken.
fixes:
  - advice: >-
      Run {{ workload.name }} on two nodes that suit it, under a PDB, and exempt its own namespace
      from the webhook.
  - action: scale-up
  - action: admit-pods
