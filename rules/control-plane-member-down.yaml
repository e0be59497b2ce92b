id: control-plane-member-down
severity: predicted
subject: halt
when: halt.kind == 'control-plane-member-down'
message: >-
  {{ halt.component }} has only {{ halt.membersUp }} of {{ count(halt.members, 'member') }} up
why: >-
  {{ pod.name == '' ? halt.component + (node.ready ? ' has no working member on ' + node.name : '
  is down with its node ' + node.name) : pod.name + (pod.ready && node.ready ? ' keeps crashing' :
  ' is not Ready') + ' on ' + node.name }}. {{ halt.membersUp > halt.membersNeeded ? 'An upgrade
  needs a healthy control plane' : halt.membersUp < halt.membersNeeded ? 'That leaves too few to
  work' : halt.component == 'etcd' ? 'Restarting another member loses the quorum' : 'Restarting the
  last one leaves none' }}
explanation: >-
  The upgrade of a control plane node restarts its etcd member and its API server. With one member
  down already, that can stop the whole cluster, and kubeadm fails on a member that is not healthy.
fixes:
  - advice: >-
      {{ !node.ready ? 'Bring back node ' + node.name + ', or remove it from the control plane' :
      'Get ' + halt.component + ' running on ' + node.name }}, and check again.
examples:
  - matches: true
    facts: {halt.kind: control-plane-member-down}
  - matches: false
    facts: {halt.kind: paused}
