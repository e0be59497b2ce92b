id: drainer-settings-read
severity: notice
subject: cluster
when: drain.settingsRead != ''
message: >-
  The drain's settings were read from {{ drain.settingsRead }}{{ size(drain.settingsUnchecked) > 0 ?
  '. The same nodes are also drained by ' + drain.settingsUnchecked.join(', ') + ', which was not
  checked' : '' }}
explanation: >-
  Some tools keep their settings in the cluster. Those override the profile, and flags override
  both.
