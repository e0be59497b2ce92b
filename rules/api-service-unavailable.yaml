id: api-service-unavailable
severity: risk
subject: cluster
check: api-services
needsTarget: true
reads:
  apiServices:
    resource: apiservices.apiregistration.k8s.io
    kind: APIService
    fields: [status.conditions.type, status.conditions.status]
define:
  down: >-
    resources.apiServices.filter(a, a.?status.?conditions.orValue([]).exists(c, c.type ==
    'Available' && c.status != 'True')).map(a, a.metadata.name)
when: size($down) > 0
message: APIService {{ $down }} is not available
why: API discovery partly fails, which stops Helm and some upgrade steps
explanation: >-
  An APIService whose backend is down fails every discovery of the API. Helm and some upgrade
  steps stop at that, and namespaces cannot finish terminating.
fixes:
  - advice: >-
      Repair its backend, or delete an APIService that is left over: `kubectl get apiservices`
      shows the reason.
examples:
  - matches: true
    resources: {apiServices: [{metadata: {name: v1beta1.metrics.k8s.io}, status: {conditions: [{type: Available, status: "False"}]}}]}
  - matches: false
    resources: {apiServices: [{metadata: {name: v1.apps}, status: {conditions: [{type: Available, status: "True"}]}}]}
