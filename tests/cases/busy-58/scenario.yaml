about: Twelve nodes with 88% of their CPU requested, from seed 58.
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
- volume: {claim: data-app0-0, zone: a}
- volume: {claim: data-app0-1, zone: b}
- volume: {claim: data-app0-2, zone: c}
- workload:
    name: app0
    at: [n00, n01, n02]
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
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app5
    at: [n04, n05, n03, n07, n08, n06, n10, n11, n09, n01, n02, n00, n04, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app5, maxUnavailable: 1}
- workload:
    name: app7
    at: [n08, n03, n07, n11, n06, n10, n05, n09, n04, n02, n00, n01, n08, n03]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app7, maxUnavailable: 25%}
- workload:
    name: app9
    at: [n07, n11, n06]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app9, maxUnavailable: 1}
- workload:
    name: app11
    at: [n11, n09, n10, n05, n06, n07, n02, n00, n04, n08, n03, n01]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app11}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app11, maxUnavailable: 1}
- workload:
    name: app13
    at: [n11, n09]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app13, maxUnavailable: 1}
- workload:
    name: app15
    at: [n06, n10, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app15, maxUnavailable: 1}
- workload:
    name: app17
    at: [n07, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app17, maxUnavailable: 25%}
- workload:
    name: app19
    at: [n04, n05, n06]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app19, maxUnavailable: 1}
- workload:
    name: app21
    at: [n08, n06, n10]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app21}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app21, maxUnavailable: 25%}
- workload:
    name: app23
    at: [n04, n05]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app23, maxUnavailable: 1}
- workload:
    name: app25
    at: [n02, n00, n07]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app25}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app25, maxUnavailable: 25%}
- workload:
    name: app27
    at: [n03, n01, n02, n00, n07, n08, n06, n10, n05, n03, n04, n02, n00, n01, n08, n06, n07, n11, n09, n10]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app27, maxUnavailable: 1}
- workload:
    name: app29
    at: [n01, n05, n03, n04, n02, n00, n07, n08, n06, n10, n11, n09]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app29}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app29, maxUnavailable: 25%}
- workload:
    name: app31
    at: [n03, n01, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app31, maxUnavailable: 1}
- workload:
    name: app33
    at: [n02, n00]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app33, maxUnavailable: 1}
- workload:
    name: app35
    at: [n08, n03, n04]
    cpu: 100m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app35}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app35, maxUnavailable: 25%}
- volume: {claim: data-app37-0, zone: b}
- volume: {claim: data-app37-1, zone: c}
- volume: {claim: data-app37-2, zone: a}
- workload:
    name: app37
    at: [n07, n05, n03]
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
- pdb: {name: app37, maxUnavailable: 1}
- workload:
    name: app42
    at: [n06, n04]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app42, maxUnavailable: 1}
- workload:
    name: app44
    at: [n00, n01, n08, n09, n10, n02, n03, n07, n11, n00, n01, n05, n06, n10, n08, n09, n04, n02, n03, n07]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app44, maxUnavailable: 25%}
- volume: {claim: data-app46-0, zone: a}
- volume: {claim: data-app46-1, zone: b}
- volume: {claim: data-app46-2, zone: c}
- workload:
    name: app46
    at: [n00, n01, n08]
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
- pdb: {name: app46, maxUnavailable: 25%}
- workload:
    name: app51
    at: [n10, n02, n00, n01, n11, n09]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app52
    at: [n02, n00, n10, n05, n03, n01]
    cpu: 100m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app52}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app53
    at: [n02, n00, n10, n08, n03, n01, n11, n09, n07, n05, n06, n04, n02, n00]
    cpu: 500m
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
    at: [n03, n10, n08]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app55, maxUnavailable: 1}
- volume: {claim: data-app57-0, zone: a}
- volume: {claim: data-app57-1, zone: b}
- volume: {claim: data-app57-2, zone: c}
- workload:
    name: app57
    at: [n09, n10, n11]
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
    name: app61
    at: [n03]
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app61}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app62
    at: [n05, n00, n01, n08, n06, n07, n02, n09, n10, n11, n03, n04, n05, n00]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app62, maxUnavailable: 1}
- workload:
    name: app64
    at: [n00, n01, n05, n06, n07, n08, n09, n10, n02, n03, n04, n11, n00, n01]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app64}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app64, maxUnavailable: 1}
- workload:
    name: app66
    at: [n06, n07, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app66, maxUnavailable: 1}
- workload:
    name: app68
    at: [n09, n07, n08]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app68}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app68, maxUnavailable: 1}
- workload:
    name: app70
    at: [n06, n10, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app70, maxUnavailable: 1}
- workload:
    name: app72
    at: [n01, n02, n00, n10, n11, n06, n04, n05, n09, n07, n08, n03, n01, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app72, maxUnavailable: 25%}
