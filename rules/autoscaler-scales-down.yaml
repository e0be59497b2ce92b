id: autoscaler-scales-down
severity: risk
subject: change
when: change.kind == 'autoscaling' && change.replicas < workload.replicas
message: >-
  HorizontalPodAutoscaler {{ workload.autoscaler }} may be about to scale {{ workload.id }} down
  from {{ workload.replicas }} to {{ count(change.replicas, 'replica') }}
why: >-
  {{ change.effect == 'releases' ? 'What blocks the drain now may be gone by then' : 'After that: '
  + change.consequence }}
explanation: >-
  A HorizontalPodAutoscaler takes back replicas that were added by hand, and scales down once its
  stabilization window is over. The check simulates the upgrade both before and after that, and the
  two differ.
fixes:
  - action: keep-replicas
  - advice: Wait until {{ change.name }} has been scaled, and check again.
examples:
  - matches: true
    facts: {change.kind: autoscaling, change.replicas: 1, workload.replicas: 2}
  - matches: false
    facts: {change.kind: autoscaling, change.replicas: 3, workload.replicas: 2}
