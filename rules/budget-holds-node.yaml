id: budget-holds-node
severity: predicted
subject: obstacle
explains: [budget-holds-node]
when: "true"
message: >-
  {{ drain.profile }} does not start on a node while PodDisruptionBudget {{ budget.id }} allows no
  evictions
why: The PDB covers a pod of {{ workload.name }} on that node
explanation: >-
  Karpenter looks at each PodDisruptionBudget before it taints a node, also at those over DaemonSet
  pods and unready ones. An operator that would open its PDB during the drain never gets to.
fixes:
  - advice: >-
      Make sure that {{ budget.name }} allows an eviction, or cordon the node by hand so that its
      operator moves the pod.
