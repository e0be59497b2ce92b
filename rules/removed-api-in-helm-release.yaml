id: removed-api-in-helm-release
severity: risk
subject: api
check: helm-releases
dueBefore: "{{ api.removedIn }}"
settledBy: [waiver]
define:
  holds: >-
    'The deployed revision of Helm release ' + api.helmNamespace + '/' + api.helmRelease + ' holds '
    + api.version + ' ' + api.kind
when: api.helmRelease != '' && !api.gone
message: >-
  {{ $holds }}, which {{ api.removedIn }} no longer serves
why: Helm then cannot upgrade that release
explanation: >-
  Helm reads a release's stored manifest before each upgrade, and fails on an API that the cluster
  does not serve. Its objects keep running.
fixes:
  - advice: >-
      Upgrade {{ api.helmRelease }} to a chart or values without {{ api.version }} {{ api.kind }}
      first, while the cluster still serves it.
examples:
  - matches: true
    facts: {api.helmRelease: agent}
  - matches: false
---
id: helm-release-cannot-be-upgraded
severity: warning
subject: api
check: helm-releases
when: api.helmRelease != '' && api.gone
message: >-
  {{ $holds }}, which was removed in {{ api.removedIn }}
why: Helm cannot upgrade that release
explanation: The stored manifest must be rewritten before Helm can change the release again.
fixes:
  - advice: Rewrite the stored revision of {{ api.helmRelease }} with Helm's mapkubeapis plugin.
examples:
  - matches: true
    facts: {api.helmRelease: agent, api.gone: true}
