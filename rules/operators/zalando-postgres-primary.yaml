id: zalando-postgres-primary
severity: predicted
subject: budget
explains: [budget-too-strict]
when: budget.selector[?'spilo-role'].orValue('') == 'master'
message: >-
  Budget {{ budget.id }} holds the Postgres primary, and a cordon alone does not make the Zalando
  operator move it
explanation: >-
  The Zalando operator moves a primary only off a cordoned node that also lacks its
  node_readiness_label. That option is empty by default.
fixes:
  - advice: >-
      Set node_readiness_label in the operator's configuration and remove that label from each
      node before its drain, or set pdb_master_label_selector to false.
examples:
  - matches: true
    facts: {budget.selector: {spilo-role: master}}
  - matches: false
    facts: {budget.selector: {}}
