id: certificate-not-ready
severity: warning
subject: workload
reads:
  certificates:
    resource: certificates.cert-manager.io
    kind: Certificate
    fields: [status.conditions.type, status.conditions.status]
when: >-
  resources.certificates.exists(c, c.metadata.namespace == workload.namespace &&
  c.?status.?conditions.orValue([]).exists(k, k.type == 'Ready' && k.status == 'False'))
message: "{{ workload.id }} moves while a certificate in its namespace is not Ready"
explanation: A pod that moves loads its certificate again, and may get an expired one.
examples:
  - matches: true
    facts: {workload.namespace: shop}
    resources:
      certificates:
        - metadata: {namespace: shop}
          status: {conditions: [{type: Ready, status: 'False'}]}
  - matches: false
