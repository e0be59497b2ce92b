# Azure/AKS issues 4805, 4839 and 4860
id: budget-fails-validation
severity: predicted
subject: halt
settledBy: [waiver]
when: halt.kind == 'budget-unsatisfiable'
message: >-
  {{ drain.profile }} may refuse to start the upgrade because of PodDisruptionBudget {{ budget.id
  }}
why: >-
  The PDB can never allow an eviction, which fails the validation (UnsatisfiablePDB) even though
  its pods are on other nodes
explanation: >-
  AKS validates the PodDisruptionBudgets of the whole cluster before it upgrades any pool.
fixes:
  - advice: >-
      Give {{ workload.name }} another replica, or let PDB {{ budget.name }} allow one eviction.
examples:
  - matches: true
    facts: {halt.kind: budget-unsatisfiable}
