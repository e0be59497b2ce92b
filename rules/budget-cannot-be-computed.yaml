id: budget-cannot-be-computed
severity: predicted
subject: obstacle
explains: [budget-sync-fails]
causedBy: [maxUnavailable, minAvailable, selector, labels]
when: "true"
message: >-
  PodDisruptionBudget {{ budget.id }} allows no evictions, because its status cannot be computed
why: >-
  It also covers pod {{ obstacle.culprit }} of {{ obstacle.culpritKind }} {{
  obstacle.culpritWorkload }}, which has no replica count
explanation: >-
  One pod whose controller has no scale breaks a whole PodDisruptionBudget. maxUnavailable and
  percentages are taken from the controllers' replicas, which Jobs, DaemonSets and some custom
  resources lack. A finished Job's pod that shares the labels is enough.
fixes:
  - action: narrow-budget
  - action: loosen-budget
