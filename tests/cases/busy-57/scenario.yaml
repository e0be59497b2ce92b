about: Twelve nodes with 90% of their CPU requested, from seed 57.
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
    at: [n02]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app1
    at: [n01, n05, n00, n04, n08, n03, n07, n11, n06, n10, n02, n09, n01, n05, n00, n04, n08, n03, n07, n11]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app1, maxUnavailable: 1}
- workload:
    name: app3
    at: [n02, n06]
    cpu: 100m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app3}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app3, maxUnavailable: 25%}
- workload:
    name: app5
    at: [n10, n02]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app5, maxUnavailable: 25%}
- volume: {claim: data-app7-0, zone: b}
- volume: {claim: data-app7-1, zone: c}
- volume: {claim: data-app7-2, zone: a}
- workload:
    name: app7
    at: [n01, n05, n09]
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
- pdb: {name: app7, maxUnavailable: 25%}
- volume: {claim: data-app12-0, zone: c}
- volume: {claim: data-app12-1, zone: a}
- volume: {claim: data-app12-2, zone: b}
- workload:
    name: app12
    at: [n08, n06, n04]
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
- pdb: {name: app12, maxUnavailable: 1}
- workload:
    name: app17
    at: [n11, n00, n07, n02, n03, n10, n08, n06, n04, n11, n00, n07, n02, n03]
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
- volume: {claim: data-app19-0, zone: b}
- volume: {claim: data-app19-1, zone: c}
- volume: {claim: data-app19-2, zone: a}
- workload:
    name: app19
    at: [n10, n11, n06]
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
- pdb: {name: app19, maxUnavailable: 25%}
- workload:
    name: app24
    at: [n07, n08, n00, n04, n02, n03, n10, n11, n06, n07, n08, n09, n04, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app24, maxUnavailable: 1}
- workload:
    name: app26
    at: [n08, n00, n07, n02, n03, n04, n11, n06, n10, n05, n09, n01]
    cpu: 100m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app26}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app26, maxUnavailable: 1}
- workload:
    name: app28
    at: [n07, n08, n00, n04, n02, n03, n10, n11, n06, n01, n05, n09, n07, n08, n00, n04, n02, n03, n10, n11]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app28, maxUnavailable: 1}
- workload:
    name: app30
    at: [n08]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app30}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app31
    at: [n07, n02, n00, n04, n05, n03]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app31, maxUnavailable: 25%}
- volume: {claim: data-app33-0, zone: b}
- volume: {claim: data-app33-1, zone: c}
- volume: {claim: data-app33-2, zone: a}
- workload:
    name: app33
    at: [n07, n02, n00]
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
- pdb: {name: app33, maxUnavailable: 25%}
- workload:
    name: app38
    at: [n03, n04, n05, n06, n01, n08, n09, n10, n11, n03, n04, n05, n06, n01]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app38, maxUnavailable: 1}
- workload:
    name: app40
    at: [n08, n03, n10, n11, n09, n04, n05, n06, n01, n08, n03, n10, n11, n09]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app40, maxUnavailable: 25%}
- workload:
    name: app42
    at: [n03]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app43
    at: [n06, n04]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app44
    at: [n09, n01]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app44, maxUnavailable: 1}
- workload:
    name: app46
    at: [n06, n10]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app46}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app46, maxUnavailable: 25%}
- workload:
    name: app48
    at: [n06, n04, n05, n00, n10, n08, n03, n07, n11, n09, n01, n02, n06, n04]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app48}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app48, maxUnavailable: 1}
- workload:
    name: app50
    at: [n10, n05]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app50, maxUnavailable: 1}
- workload:
    name: app52
    at: [n00]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app53
    at: [n03]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app53}
            topologyKey: kubernetes.io/hostname
- volume: {claim: data-app54-0, zone: c}
- volume: {claim: data-app54-1, zone: a}
- volume: {claim: data-app54-2, zone: b}
- workload:
    name: app54
    at: [n08, n09, n04]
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
- pdb: {name: app54, maxUnavailable: 25%}
- workload:
    name: app59
    at: [n11, n00, n07, n02, n06, n01]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app59, maxUnavailable: 1}
- workload:
    name: app61
    at: [n00, n07, n11, n06, n01, n02, n00, n07, n11, n06, n10, n05, n03, n01]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app61}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app61, maxUnavailable: 1}
