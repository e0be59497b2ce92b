about: Twelve nodes with 94% of their CPU requested, from seed 47.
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
    at: [n01, n02, n00, n04, n05, n03, n07, n08, n06, n10, n11, n09, n01, n02, n00, n04, n05, n03, n07, n08]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n10]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app2}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app3
    at: [n06, n01]
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app3}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app3, maxUnavailable: 1}
- workload:
    name: app5
    at: [n04, n11, n09, n07, n02, n00, n10, n05, n03, n04, n08, n09, n07, n11]
    cpu: 100m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app5}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app5, maxUnavailable: 25%}
- workload:
    name: app7
    at: [n04, n02, n00]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app7}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app7, maxUnavailable: 1}
- workload:
    name: app9
    at: [n07, n05, n03]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app9, maxUnavailable: 25%}
- workload:
    name: app11
    at: [n04, n08]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app11, maxUnavailable: 1}
- workload:
    name: app13
    at: [n10, n11]
    cpu: 500m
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
    at: [n04, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app15, maxUnavailable: 25%}
- workload:
    name: app17
    at: [n07, n08, n09]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app18
    at: [n02]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app19
    at: [n05, n00, n04, n11, n03, n01, n02, n06, n10, n08, n09, n07]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app19}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app19, maxUnavailable: 25%}
- workload:
    name: app21
    at: [n00, n04]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app21}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app21, maxUnavailable: 1}
- workload:
    name: app23
    at: [n01, n05]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app23}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app23, maxUnavailable: 1}
- workload:
    name: app25
    at: [n03, n10]
    cpu: 1000m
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
    at: [n01, n11, n06, n07, n02, n09]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app27}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app28
    at: [n01, n05, n06, n10, n11, n03, n07, n02, n09, n04, n08, n00, n01, n05, n06, n10, n11, n03, n07, n02]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app29
    at: [n09, n01, n08]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app29, maxUnavailable: 1}
- workload:
    name: app31
    at: [n10, n05, n06]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app31, maxUnavailable: 1}
- volume: {claim: data-app33-0, zone: c}
- volume: {claim: data-app33-1, zone: a}
- volume: {claim: data-app33-2, zone: b}
- workload:
    name: app33
    at: [n11, n03, n07]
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
- pdb: {name: app33, maxUnavailable: 1}
- workload:
    name: app38
    at: [n02, n06]
    cpu: 100m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app38}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app38, maxUnavailable: 1}
- workload:
    name: app40
    at: [n06, n10]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app40, maxUnavailable: 25%}
- workload:
    name: app42
    at: [n04, n05, n00, n10, n02, n06, n07, n11, n03, n01, n08, n09]
    cpu: 250m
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
    at: [n00, n04, n05, n06, n10, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app44, maxUnavailable: 1}
- volume: {claim: data-app46-0, zone: c}
- volume: {claim: data-app46-1, zone: a}
- volume: {claim: data-app46-2, zone: b}
- workload:
    name: app46
    at: [n05, n00, n04]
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
- pdb: {name: app46, maxUnavailable: 1}
- workload:
    name: app51
    at: [n10]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app52
    at: [n06, n10]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app52}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app52, maxUnavailable: 1}
- volume: {claim: data-app54-0, zone: a}
- volume: {claim: data-app54-1, zone: b}
- volume: {claim: data-app54-2, zone: c}
- workload:
    name: app54
    at: [n06, n10, n02]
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
- pdb: {name: app54, maxUnavailable: 1}
- workload:
    name: app59
    at: [n00, n04, n05, n03, n07, n11, n09, n01, n08, n00, n04, n05, n03, n07]
    cpu: 100m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app59}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app59, maxUnavailable: 1}
- volume: {claim: data-app61-0, zone: c}
- volume: {claim: data-app61-1, zone: a}
- volume: {claim: data-app61-2, zone: b}
- workload:
    name: app61
    at: [n11, n00, n04]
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
- pdb: {name: app61, maxUnavailable: 25%}
- workload:
    name: app66
    at: [n05, n03, n07, n08, n09, n01, n11, n00, n04, n05, n03, n07, n02, n06, n10, n08, n09, n01, n11, n00]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app67
    at: [n05, n03]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app67}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app67, maxUnavailable: 1}
- workload:
    name: app69
    at: [n09, n07, n08]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app69}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app69, maxUnavailable: 1}
- workload:
    name: app71
    at: [n09, n04]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app71, maxUnavailable: 1}
- workload:
    name: app73
    at: [n02]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app74
    at: [n11, n00, n07]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app74}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app74, maxUnavailable: 1}
- workload:
    name: app76
    at: [n01, n08]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app76}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app76, maxUnavailable: 1}
- workload:
    name: app78
    at: [n11, n06, n07, n08, n00]
    cpu: 1000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app78}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app78, maxUnavailable: 1}
- workload:
    name: app80
    at: [n02, n09]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app81
    at: [n04, n05, n03, n01, n11]
    cpu: 500m
    grace: 3
    pod: {}
