id: volume-plugin-removed
severity: blocker
subject: removal
check: volume-plugins
dueBefore: "{{ removal.release }}"
define:
  served: >-
    workload.id + ' has a volume of type ' + removal.name + ', which from ' + removal.release + ' on
    only the CSI driver ' + removal.value + ' serves'
when: removal.kind == 'volume-plugin' && removal.objectKind != 'CronJob'
message: >-
  {{ workload.id }} has a volume of type {{ removal.name }}, which a kubelet of {{ removal.release
  }} does not mount
why: Its pods do not start on an upgraded node
explanation: Kubernetes has removed or switched off some of its built-in volume plugins.
fixes:
  - advice: >-
      Replace the {{ removal.name }} volume of {{ workload.name }} first{{ removal.instead == '' ? '' :
      ', with ' + removal.instead }}.{{ removal.name == 'gitRepo' ? '' : ' Set the reclaim policy of
      its PersistentVolume to Retain, and move the data before you delete any claim.' }}
examples:
  - matches: true
    facts: {removal.kind: volume-plugin}
---
id: cron-job-volume-removed
severity: warning
subject: removal
check: volume-plugins
dueBefore: "{{ removal.release }}"
when: removal.kind == 'volume-plugin' && removal.objectKind == 'CronJob'
message: >-
  CronJob {{ removal.objectName }} has a volume of type {{ removal.name }}, which a kubelet of {{
  removal.release }} does not mount
why: Its Jobs do not start after the upgrade
explanation: No drain waits for such a Job, and none of its later runs succeeds.
fixes:
  - advice: Replace the {{ removal.name }} volume in its Job template.
examples:
  - matches: true
    facts: {removal.kind: volume-plugin, removal.objectKind: CronJob}
---
id: csi-driver-missing
severity: blocker
subject: removal
check: volume-plugins
dueBefore: "{{ removal.release }}"
when: removal.kind == 'csi-driver' && removal.certain
message: "{{ $served }}, and no node has that driver"
explanation: >-
  Kubernetes hands the volumes of its built-in cloud plugins to CSI drivers, which are installed
  separately. Without the driver, such a volume is not attached again.
fixes:
  - advice: Install the CSI driver {{ removal.value }}, and check again.
examples:
  - matches: true
    facts: {removal.kind: csi-driver, removal.certain: true}
---
id: csi-driver-not-read
severity: risk
subject: removal
check: volume-plugins
dueBefore: "{{ removal.release }}"
settledBy: [waiver]
when: removal.kind == 'csi-driver' && !removal.certain
message: >-
  {{ $served }}
why: The snapshot has no csinodes, so it does not show whether that driver is installed
explanation: Only a node's CSINode shows which CSI drivers it has.
fixes:
  - advice: Add `kubectl get csinodes -o json` to the snapshot, or install {{ removal.value }}.
examples:
  - matches: true
    facts: {removal.kind: csi-driver}
