about: Twelve nodes with 86% of their CPU requested, from seed 56.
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
    at: [n01, n02, n00]
    cpu: 100m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app0}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n04, n05]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app2, maxUnavailable: 1}
- volume: {claim: data-app4-0, zone: a}
- volume: {claim: data-app4-1, zone: b}
- volume: {claim: data-app4-2, zone: c}
- workload:
    name: app4
    at: [n03, n07, n08]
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
- pdb: {name: app4, maxUnavailable: 1}
- workload:
    name: app9
    at: [n11, n06]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app9, maxUnavailable: 1}
- workload:
    name: app11
    at: [n09, n10]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app11, maxUnavailable: 1}
- workload:
    name: app13
    at: [n01, n02]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app13}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app13, maxUnavailable: 1}
- workload:
    name: app15
    at: [n00, n04]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app15, maxUnavailable: 1}
- workload:
    name: app17
    at: [n05, n03, n01, n02, n06, n07]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app17}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app17, maxUnavailable: 25%}
- workload:
    name: app19
    at: [n10]
    cpu: 500m
    grace: 3
    pod: {}
- volume: {claim: data-app20-0, zone: a}
- volume: {claim: data-app20-1, zone: b}
- volume: {claim: data-app20-2, zone: c}
- workload:
    name: app20
    at: [n09, n01, n08]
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
- pdb: {name: app20, maxUnavailable: 1}
- volume: {claim: data-app25-0, zone: b}
- volume: {claim: data-app25-1, zone: c}
- volume: {claim: data-app25-2, zone: a}
- workload:
    name: app25
    at: [n07, n11, n03]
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
- pdb: {name: app25, maxUnavailable: 1}
- workload:
    name: app30
    at: [n05, n06, n10, n02, n03, n07, n11, n06, n10, n05, n00, n04, n02, n09, n01, n08, n03, n07, n11, n06]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app30, maxUnavailable: 25%}
- workload:
    name: app32
    at: [n06, n10]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app32, maxUnavailable: 25%}
- workload:
    name: app34
    at: [n00, n04, n05]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app34}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app34, maxUnavailable: 25%}
- workload:
    name: app36
    at: [n03, n07]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app36, maxUnavailable: 1}
- workload:
    name: app38
    at: [n02, n00]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app38}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app38, maxUnavailable: 25%}
- workload:
    name: app40
    at: [n10, n05, n06]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app40, maxUnavailable: 25%}
- workload:
    name: app42
    at: [n02, n09, n04]
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app42}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app42, maxUnavailable: 1}
- workload:
    name: app44
    at: [n00, n07]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app44}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app44, maxUnavailable: 25%}
- workload:
    name: app46
    at: [n03, n10, n05, n00, n01, n11, n06, n07, n02, n09, n04, n05, n03, n10, n08, n00, n01, n11, n06, n07]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app46, maxUnavailable: 25%}
- workload:
    name: app48
    at: [n10, n05]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app48, maxUnavailable: 25%}
- workload:
    name: app50
    at: [n05, n03, n01]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app50, maxUnavailable: 1}
- workload:
    name: app52
    at: [n11, n00]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app53
    at: [n06, n10, n11, n00, n07, n05, n03, n04, n02, n09, n01, n08, n06, n10]
    cpu: 100m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app53}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app53, maxUnavailable: 1}
- workload:
    name: app55
    at: [n00, n10, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app55, maxUnavailable: 25%}
- workload:
    name: app57
    at: [n06]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app58
    at: [n07, n05]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app58}
            topologyKey: kubernetes.io/hostname
- volume: {claim: data-app59-0, zone: c}
- volume: {claim: data-app59-1, zone: a}
- volume: {claim: data-app59-2, zone: b}
- workload:
    name: app59
    at: [n02, n03, n10]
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
- pdb: {name: app59, maxUnavailable: 1}
- workload:
    name: app64
    at: [n00, n04, n11, n06, n01, n08, n09, n07, n05, n00, n04, n11, n06, n01, n08, n09, n10, n02, n03, n07]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app64, maxUnavailable: 1}
- workload:
    name: app66
    at: [n04, n05, n00]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app66, maxUnavailable: 1}
- workload:
    name: app68
    at: [n05, n06, n01, n11, n09, n04]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app68, maxUnavailable: 1}
- workload:
    name: app70
    at: [n00, n07, n08, n06, n01, n05, n09, n04, n11, n03, n10, n02, n00, n07]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app70}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app70, maxUnavailable: 1}
- workload:
    name: app72
    at: [n08, n06, n01]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app73
    at: [n05, n09]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app73}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app73, maxUnavailable: 1}
- workload:
    name: app75
    at: [n08, n00, n04]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app75, maxUnavailable: 25%}
- workload:
    name: app77
    at: [n06, n07, n05, n09, n01, n11, n03, n10, n08]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app77, maxUnavailable: 25%}
