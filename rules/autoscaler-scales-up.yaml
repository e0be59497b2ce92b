id: autoscaler-scales-up
severity: risk
subject: change
when: change.kind == 'autoscaling' && change.replicas >= workload.replicas
message: >-
  HorizontalPodAutoscaler {{ workload.autoscaler }} is about to scale {{ workload.id }} up from {{
  workload.replicas }} to {{ count(change.replicas, 'replica') }}
why: >-
  {{ change.effect == 'releases' ? 'What blocks the drain now may be gone by then' : 'After that: '
  + change.consequence }}
explanation: >-
  New replicas take room, and change what a PodDisruptionBudget allows. The check simulates the
  upgrade both before and after they start, and the two differ.
fixes:
  - advice: Wait until the new pods of {{ change.name }} are Ready, and check again.
