id: ansible-forks-assumed
severity: notice
assumption: true
subject: cluster
when: drain.tool == 'kubespray' && drain.largestBatch > 5
message: >-
  The times assume ansible-playbook --forks {{ drain.largestBatch }}. With its default of 5, a batch
  of {{ drain.largestBatch }} nodes is upgraded in turns, and takes longer
explanation: >-
  Ansible works on five hosts at a time unless it is given more forks, and kubespray's ansible.cfg
  gives none.
examples:
  - matches: true
    facts: {drain.tool: kubespray, drain.largestBatch: 6}
  - matches: false
    facts: {drain.tool: kubespray, drain.largestBatch: 5}
