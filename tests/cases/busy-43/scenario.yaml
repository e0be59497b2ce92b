about: Twelve nodes with 92% of their CPU requested, from seed 43.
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
    at: [n02, n00]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app1
    at: [n05, n03]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app1, maxUnavailable: 1}
- volume: {claim: data-app3-0, zone: c}
- volume: {claim: data-app3-1, zone: a}
- volume: {claim: data-app3-2, zone: b}
- workload:
    name: app3
    at: [n08, n06, n01]
    cpu: 500m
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
- pdb: {name: app3, maxUnavailable: 1}
- volume: {claim: data-app8-0, zone: b}
- volume: {claim: data-app8-1, zone: c}
- volume: {claim: data-app8-2, zone: a}
- workload:
    name: app8
    at: [n04, n11, n09]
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
- pdb: {name: app8, maxUnavailable: 1}
- workload:
    name: app13
    at: [n00, n07, n02, n06, n10, n08, n03, n01, n05, n09, n04, n11, n00, n07]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app13, maxUnavailable: 1}
- workload:
    name: app15
    at: [n10, n02]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app15}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app15, maxUnavailable: 25%}
- workload:
    name: app17
    at: [n08, n06]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app17}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app17, maxUnavailable: 1}
- volume: {claim: data-app19-0, zone: a}
- volume: {claim: data-app19-1, zone: b}
- volume: {claim: data-app19-2, zone: c}
- workload:
    name: app19
    at: [n06, n01, n08]
    cpu: 500m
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
    name: app23
    at: [n01, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app23, maxUnavailable: 1}
- volume: {claim: data-app25-0, zone: c}
- volume: {claim: data-app25-1, zone: a}
- volume: {claim: data-app25-2, zone: b}
- workload:
    name: app25
    at: [n05, n03, n01]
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
- pdb: {name: app25, maxUnavailable: 1}
- volume: {claim: data-app30-0, zone: c}
- volume: {claim: data-app30-1, zone: a}
- volume: {claim: data-app30-2, zone: b}
- workload:
    name: app30
    at: [n08, n06, n04]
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
- workload:
    name: app34
    at: [n11, n09, n07, n02, n00, n10, n08, n06, n04, n11, n03, n07, n05, n09, n10, n02, n00, n01, n08, n06]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app34, maxUnavailable: 1}
- workload:
    name: app36
    at: [n11, n09, n07]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app36, maxUnavailable: 1}
- volume: {claim: data-app38-0, zone: c}
- volume: {claim: data-app38-1, zone: a}
- volume: {claim: data-app38-2, zone: b}
- workload:
    name: app38
    at: [n11, n09, n10]
    cpu: 500m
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
- pdb: {name: app38, maxUnavailable: 1}
- workload:
    name: app43
    at: [n02, n00, n07, n08, n06, n10]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app43}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app43, maxUnavailable: 1}
- workload:
    name: app45
    at: [n11, n09]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app45}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app45, maxUnavailable: 25%}
- workload:
    name: app47
    at: [n05, n03]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app47, maxUnavailable: 1}
- workload:
    name: app49
    at: [n11, n09, n04, n02, n00, n01, n08, n06, n07, n11, n09, n10]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app49, maxUnavailable: 1}
