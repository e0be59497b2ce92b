about: Each broker needs 70 s after its node is back, and a drain has 40 s. The gate waits for it.
tool: kubespray
gated: true
vars: {drain_timeout: 40s, drain_grace_period: 5, drain_retries: 0}
nodes:
  n1: {}
  n2: {}
  n3: {}
steps:
- volume: {claim: data-broker-0, node: n1}
- volume: {claim: data-broker-1, node: n2}
- volume: {claim: data-broker-2, node: n3}
- workload:
    kind: StatefulSet
    name: broker
    at: [n1, n2, n3]
    grace: 5
    stop: 1
    container:
      readinessProbe:
        tcpSocket: {port: 8080}
        initialDelaySeconds: 70
        periodSeconds: 2
    spec:
      podManagementPolicy: Parallel
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: broker, maxUnavailable: 1}
