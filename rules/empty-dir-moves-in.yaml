id: empty-dir-moves-in
severity: predicted
subject: obstacle
explains: [empty-dir]
causedBy: [emptyDir]
when: obstacle.byChance
message: A pod of {{ workload.id }} may start on {{ node.name }} before that node is drained
why: It has emptyDir {{ pod.emptyDirs }}, which kubectl refuses to delete
groupTitle: workloads with emptyDir volumes may start on a node before it is drained
explanation: >-
  The pod is on no drained node now. Once the scheduler puts it on one, kubectl needs
  --delete-emptydir-data.
fixes:
  - action: delete-emptydir-data
