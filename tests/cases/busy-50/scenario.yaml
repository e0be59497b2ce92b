about: Twelve nodes with 91% of their CPU requested, from seed 50.
generated: true
flags: --ignore-daemonsets --timeout 120s
batches:
- [n00]
- [n01]
- [n02]
- [n03]
- [n04]
- [n05]
- [n06]
- [n07]
- [n08]
- [n09]
- [n10]
- [n11]
nodes:
  n00: {cpu: 8, zone: a}
  n01: {cpu: 8, zone: b}
  n02: {cpu: 8, zone: c}
  n03: {cpu: 8, zone: a}
  n04: {cpu: 8, zone: b}
  n05: {cpu: 8, zone: c}
  n06: {cpu: 8, zone: a}
  n07: {cpu: 8, zone: b}
  n08: {cpu: 8, zone: c}
  n09: {cpu: 8, zone: a}
  n10: {cpu: 8, zone: b}
  n11: {cpu: 8, zone: c}
steps:
- workload:
    name: app0
    at: [n01, n02, n00, n04, n05, n03]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app0}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n07, n08]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app2}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app2, maxUnavailable: 1}
- workload:
    name: app4
    at: [n06, n10, n11, n09, n10, n11]
    cpu: 100m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app4}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app5
    at: [n06, n10, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app5, maxUnavailable: 1}
- volume: {claim: data-app7-0, zone: b}
- volume: {claim: data-app7-1, zone: c}
- volume: {claim: data-app7-2, zone: a}
- workload:
    name: app7
    at: [n10, n11, n09]
    cpu: 2000m
    grace: 3
    pod: {}
    kind: StatefulSet
    spec:
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: app7, maxUnavailable: 1}
- volume: {claim: data-app12-0, zone: c}
- volume: {claim: data-app12-1, zone: a}
- volume: {claim: data-app12-2, zone: b}
- workload:
    name: app12
    at: [n02, n06, n01]
    cpu: 1000m
    grace: 3
    pod: {}
    kind: StatefulSet
    spec:
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: app12, maxUnavailable: 1}
- workload:
    name: app17
    at: [n04, n05, n06]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app17, maxUnavailable: 1}
- workload:
    name: app19
    at: [n07, n08, n06]
    cpu: 250m
    grace: 3
    pod: {}
- volume: {claim: data-app20-0, zone: a}
- volume: {claim: data-app20-1, zone: b}
- volume: {claim: data-app20-2, zone: c}
- workload:
    name: app20
    at: [n06, n04, n05]
    cpu: 1000m
    grace: 3
    pod: {}
    kind: StatefulSet
    spec:
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- pdb: {name: app20, maxUnavailable: 1}
- workload:
    name: app25
    at: [n00, n07, n08, n03, n10, n11, n09, n01, n02, n06, n04, n05, n00, n07]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app25}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app25, maxUnavailable: 25%}
- workload:
    name: app27
    at: [n08, n03, n10, n11, n09, n07, n02, n00, n01, n05, n06, n04, n08, n03, n10, n11, n09, n07, n02, n00]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app27, maxUnavailable: 25%}
- workload:
    name: app29
    at: [n05, n06]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app29}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app29, maxUnavailable: 25%}
- workload:
    name: app31
    at: [n01, n08]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app31, maxUnavailable: 1}
- volume: {claim: data-app33-0, zone: b}
- workload:
    name: app33
    at: [n01]
    cpu: 2000m
    grace: 3
    pod: {}
    kind: StatefulSet
    spec:
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- workload:
    name: app35
    at: [n08, n03]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app36
    at: [n09, n04, n11, n00, n10, n02]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app36, maxUnavailable: 25%}
