id: setting-removed
severity: blocker
subject: removal
check: component-settings
dueBefore: "{{ removal.release }}"
define:
  isSetting: removal.kind in ['feature-gate', 'locked-feature-gate', 'flag', 'value']
  isOfKubeadm: removal.component == 'kubeadm' && removal.kind == 'feature-gate'
  inConfigMap: removal.objectKind == 'ConfigMap'
  toolWritesConfig: drain.tool in ['kubespray', 'epicli']
  setting: >-
    removal.kind == 'flag' ? 'the flag --' + removal.name : removal.kind == 'value' ? 'the value ' +
    removal.value + ' of ' + removal.name : 'the feature gate ' + removal.name + (removal.kind ==
    'locked-feature-gate' ? '=' + removal.value : '')
  place: >-
    $inConfigMap ? removal.field + ' of ConfigMap ' + removal.objectName : removal.objectKind + ' '
    + removal.objectName
  fate: >-
    (removal.component == 'etcd' ? 'The etcd of Kubernetes' : removal.component) + ' ' +
    removal.release + ' does not start with ' + $setting + ', which is in ' + $place
  instead: "removal.instead == '' ? '' : ' In its place, use ' + removal.instead + '.'"
when: $isSetting && $inConfigMap && !$toolWritesConfig && !$isOfKubeadm
message: "{{ $fate }}"
explanation: >-
  A component exits on a flag or feature gate that its release has removed, and on a locked gate
  with the other value. kubeadm gives each new component the settings of these ConfigMaps, and
  `kubeadm upgrade plan` does not check them.
fixes:
  - advice: >-
      {{ removal.name == 'apiVersion' ? 'Convert the ClusterConfiguration, and put the result in its
      place' : removal.field == 'mode' ? 'Change mode' : 'Remove ' + $setting + ' from ' +
      removal.field }}: kubectl -n kube-system edit configmap {{
      removal.objectName }}. {{ drain.tool == 'cluster-api' ? 'Remove it from the
      KubeadmControlPlane too.' : 'The upgrade passes the change on to each node.' }}{{ $instead }}
examples:
  - matches: true
    facts: {removal.kind: feature-gate, removal.component: kubelet, removal.objectKind: ConfigMap}
  - matches: false
    facts: {removal.kind: feature-gate, removal.component: kubelet, removal.objectKind: ConfigMap, drain.tool: kubespray}
---
id: setting-may-be-carried-over
severity: risk
subject: removal
check: component-settings
dueBefore: "{{ removal.release }}"
settledBy: [waiver]
when: >-
  $isSetting && !$isOfKubeadm && ($inConfigMap ? $toolWritesConfig : !cluster.hasKubeadmConfig)
message: >-
  {{ $fate }}
why: The outcome depends on whether the upgrade writes that setting again
explanation: >-
  A component exits on a flag or feature gate that its release has removed. An upgrade tool writes
  the settings anew from its own configuration, which the check does not see.
fixes:
  - advice: >-
      Remove {{ $setting }} from {{ $toolWritesConfig ? 'the variables of ' + drain.profile + ', and
      from ' + $place : 'the configuration that ' + removal.objectName + ' is made from' }}.{{ $instead }}
examples:
  - matches: true
    facts: {removal.kind: flag, removal.objectKind: Pod}
  - matches: false
    facts: {removal.kind: flag, removal.objectKind: Pod, cluster.hasKubeadmConfig: true}
---
id: setting-only-in-manifest
severity: warning
subject: removal
check: component-settings
dueBefore: "{{ removal.release }}"
when: $isSetting && !$inConfigMap && cluster.hasKubeadmConfig
message: "{{ $fate }}. kubeadm's ConfigMaps lack it, so the upgrade drops it unless a patch adds it again"
explanation: >-
  kubeadm writes each manifest anew from its ConfigMap, and then applies the files of --patches.
  Only those can bring back a setting that was added by hand.
fixes:
  - advice: If you give kubeadm --patches, remove {{ $setting }} from those files.
examples:
  - matches: true
    facts: {removal.kind: flag, removal.objectKind: Pod, cluster.hasKubeadmConfig: true}
---
id: kubeadm-feature-gate-removed
severity: warning
subject: removal
check: component-settings
dueBefore: "{{ removal.release }}"
when: $isOfKubeadm
message: kubeadm {{ removal.release }} has removed {{ $setting }}, which is in {{ $place }}
explanation: kubeadm only reports such a gate of its own during an upgrade, and the gate has no effect.
fixes:
  - advice: "Remove {{ removal.name }} from featureGates: kubectl -n kube-system edit configmap kubeadm-config"
examples:
  - matches: true
    facts: {removal.kind: feature-gate, removal.component: kubeadm}
