# operator-framework/operator-lifecycle-manager, pkg/controller/registry/reconciler/grpc.go
id: olm-recreates-catalog-pods
present: [olm.catalogSource]
severity: notice
subject: workload
replacesPods: anywhere
when: >-
  workload.kind in ['Pod', 'CatalogSource'] && ('olm.catalogSource' in workload.podLabels ||
  'catalogsource.operators.coreos.com/update' in workload.podLabels)
message: OLM is assumed to recreate the catalog pod of {{ workload.id }} after its eviction
explanation: >-
  A CatalogSource owns its pod, in older releases without being its controller. The catalog operator
  starts another when it is missing.
examples:
  - matches: true
    facts: {workload.kind: Pod, workload.podLabels: {olm.catalogSource: community-operators}}
  - matches: false
    facts: {workload.kind: Pod}
