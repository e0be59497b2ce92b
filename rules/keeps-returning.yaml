id: keeps-returning
severity: predicted
subject: obstacle
explains: [keeps-returning]
causedBy: [tolerations, nodeName]
when: "true"
message: >-
  Pods of {{ workload.id }} {{ obstacle.certain ? 'come' : 'may come' }} straight back, and {{
  drain.profile }} needs the node empty
why: They tolerate the cordon, or their template names the node
explanation: >-
  kubectl lists a node's pods once. EKS and Cluster API go on until none is left, so a pod that
  keeps returning fails the upgrade or stalls it.
fixes:
  - advice: >-
      Give {{ workload.name }} tolerations for named taints in place of one for all, or scale it
      down for the upgrade.
