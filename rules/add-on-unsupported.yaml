id: add-on-unsupported
severity: warning
subject: add-on
check: add-ons
dueBefore: "1.{{ cluster.targetMinor < addOn.minMinor ? cluster.targetMinor : addOn.maxMinor + 1 }}"
causedBy: [image]
when: addOn.support == 'unsupported'
message: >-
  {{ addOn.name }} {{ addOn.version }} {{ addOn.onlyTested ? 'is not tested with' : 'does not
  support' }} Kubernetes 1.{{ cluster.targetMinor }}
why: >-
  Its range {{ cluster.targetMinor < addOn.minMinor ? 'starts at 1.' + string(addOn.minMinor) :
  'goes no further than 1.' + string(addOn.maxMinor) }}{{ addOn.firstSupporting == '' ? '' : ', and
  ' + addOn.firstSupporting + ' is the first version that covers the target' }}
explanation: >-
  Each add-on version supports a range of Kubernetes releases. Outside that range it often still
  runs, but nobody has promised that.
fixes:
  - advice: >-
      {{ addOn.firstSupporting == '' ? 'See whether ' + addOn.title + ' has a release for 1.' +
      string(cluster.targetMinor) + ' by now.' : 'Move ' + addOn.title + ' to a version that covers
      the target, such as ' + addOn.firstSupporting + ', as its upgrade guide describes.' }}
examples:
  - matches: true
    facts: {addOn.support: unsupported}
  - matches: false
    facts: {addOn.support: unknown}
---
id: add-on-retired
severity: warning
subject: add-on
check: add-ons
when: addOn.retired != ''
message: "{{ workload.id }} runs {{ addOn.title }}. {{ addOn.retired }}"
explanation: Nobody adapts a retired add-on to new Kubernetes releases, or fixes its faults.
fixes:
  - advice: Plan the move from {{ addOn.title }} to a project that is maintained.
examples:
  - matches: true
    facts: {addOn.retired: It is archived}
