id: removed-api-requested
severity: blocker
subject: api
check: removed-apis
dueBefore: "{{ api.removedIn }}"
when: api.requested
message: >-
  Something still calls {{ api.version }} {{ api.kind }}, which {{ api.removedIn }} no longer
  serves
groupTitle: API versions that are still in use are removed by the target version
explanation: >-
  The API server's metrics show requests for a version that the target release drops. They count
  from its last restart, and its audit log names the callers.
fixes:
  - advice: >-
      Change the manifests, charts or clients to {{ api.replacement == '' ? 'a version that is
      still served' : api.replacement }}.
examples:
  - matches: true
    facts: {api.requested: true}
  - matches: false
    facts: {api.requested: false}
