id: not-checked
severity: notice
subject: gap
when: "true"
message: >-
  {{ gap.message }}
explanation: >-
  Part of the cluster was not read. Verdicts that are known to depend on it are at risk, and the
  others do not take it into account.
fixes:
  - advice: >-
      {{ gap.command == '' ? '' : 'To fetch it: ' + gap.command }}
