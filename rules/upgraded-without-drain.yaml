id: upgraded-without-drain
severity: warning
subject: node
when: node.skipped
message: >-
  {{ drain.profile }} upgrades {{ node.name }} without draining it, because it is {{ node.ready ?
  'cordoned' : 'not Ready' }}
explanation: >-
  The upgrade tool does not drain a node that is cordoned or not Ready. Its pods are restarted in
  place.
