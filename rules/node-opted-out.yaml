id: node-opted-out
severity: predicted
subject: halt
when: halt.kind == 'node-opted-out'
message: >-
  {{ node.name }} has the annotation {{ halt.detail }}, so {{ drain.profile }} does not replace it
explanation: >-
  A node can refuse to be disrupted. Karpenter skips it, also where it has a
  terminationGracePeriod.
fixes:
  - advice: Remove the annotation.
    confirm: Does whoever set {{ halt.detail }} on {{ node.name }} agree?
    command: [kubectl, annotate, node, "{{ node.name }}", "{{ halt.detail }}-"]
    undo: [kubectl, annotate, node, "{{ node.name }}", "{{ halt.detail }}=true"]
    cost: downtime
  - advice: Find out why {{ node.name }} is to stay, or leave it out of the check.
