id: removed-api-in-manifests
severity: risk
subject: api
check: removed-apis
dueBefore: "{{ api.removedIn }}"
settledBy: [waiver]
when: >-
  !api.requested && size(api.objects) > 0
message: >-
  {{ api.kind }} {{ api.objects }} was written as {{ api.version }}, which {{ api.removedIn }} no
  longer serves
why: If that manifest is still applied, applying it will fail
groupTitle: API versions in manifests are removed by the target version
explanation: >-
  Objects were last applied through a version that the target release drops. They stay, but the
  next apply of the same manifest fails.
fixes:
  - advice: >-
      Change the manifests, charts or clients to {{ api.replacement == '' ? 'a version that is
      still served' : api.replacement }}.
examples:
  - matches: true
    facts: {api.objects: [backup]}
  - matches: false
    facts: {api.objects: [backup], api.requested: true}
