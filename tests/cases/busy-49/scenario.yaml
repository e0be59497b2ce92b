about: Twelve nodes with 87% of their CPU requested, from seed 49.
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
    at: [n01, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app0, maxUnavailable: 25%}
- workload:
    name: app2
    at: [n00]
    cpu: 2000m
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
    at: [n04]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app4
    at: [n03, n07, n05]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app4}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app4, maxUnavailable: 1}
- workload:
    name: app6
    at: [n08, n06]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app6, maxUnavailable: 25%}
- workload:
    name: app8
    at: [n10, n11, n09]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app8}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app8, maxUnavailable: 25%}
- volume: {claim: data-app10-0, zone: c}
- volume: {claim: data-app10-1, zone: a}
- volume: {claim: data-app10-2, zone: b}
- workload:
    name: app10
    at: [n02, n06, n01]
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
- pdb: {name: app10, maxUnavailable: 25%}
- volume: {claim: data-app15-0, zone: c}
- volume: {claim: data-app15-1, zone: a}
- volume: {claim: data-app15-2, zone: b}
- workload:
    name: app15
    at: [n08, n09, n04]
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
- pdb: {name: app15, maxUnavailable: 1}
- volume: {claim: data-app20-0, zone: c}
- volume: {claim: data-app20-1, zone: a}
- volume: {claim: data-app20-2, zone: b}
- workload:
    name: app20
    at: [n11, n03, n10]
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
    at: [n06, n07, n05, n09, n01, n02]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app25, maxUnavailable: 1}
- volume: {claim: data-app27-0, zone: c}
- volume: {claim: data-app27-1, zone: a}
- volume: {claim: data-app27-2, zone: b}
- workload:
    name: app27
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
- pdb: {name: app27, maxUnavailable: 1}
- workload:
    name: app32
    at: [n05]
    cpu: 2000m
    grace: 3
    pod: {}
- workload:
    name: app33
    at: [n09, n07, n02]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app33}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app34
    at: [n03, n01, n11, n09, n07, n02]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app34, maxUnavailable: 1}
- workload:
    name: app36
    at: [n10, n11]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app36}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app36, maxUnavailable: 1}
- workload:
    name: app38
    at: [n01, n02]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app38, maxUnavailable: 1}
- workload:
    name: app40
    at: [n08, n03, n07, n02, n09, n04, n08, n00, n07, n05, n06, n01, n11, n03]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app40, maxUnavailable: 1}
- workload:
    name: app42
    at: [n08, n09]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app42, maxUnavailable: 1}
- workload:
    name: app44
    at: [n07]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app45
    at: [n04, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app45, maxUnavailable: 25%}
- workload:
    name: app47
    at: [n02, n03, n07]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app47, maxUnavailable: 1}
- workload:
    name: app49
    at: [n04, n08]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app49, maxUnavailable: 1}
- volume: {claim: data-app51-0, zone: c}
- volume: {claim: data-app51-1, zone: a}
- volume: {claim: data-app51-2, zone: b}
- workload:
    name: app51
    at: [n05, n03, n07]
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
- pdb: {name: app51, maxUnavailable: 25%}
- workload:
    name: app56
    at: [n00, n04, n02]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app56}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app56, maxUnavailable: 1}
- volume: {claim: data-app58-0, zone: b}
- volume: {claim: data-app58-1, zone: c}
- volume: {claim: data-app58-2, zone: a}
- workload:
    name: app58
    at: [n01, n08, n06]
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
    name: app62
    at: [n11, n00, n04]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app62}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app62, maxUnavailable: 1}
- workload:
    name: app64
    at: [n10, n02, n09, n07, n11, n03, n04, n05, n00, n10, n02, n09, n07, n11, n03, n04, n05, n00, n01, n08]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app64, maxUnavailable: 25%}
- workload:
    name: app66
    at: [n02, n09, n10]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app67
    at: [n03, n07, n11, n00, n04, n05, n09, n10, n02, n06, n01, n08]
    cpu: 250m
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
    at: [n03, n07, n11]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app70
    at: [n00, n04, n05]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app70, maxUnavailable: 1}
- workload:
    name: app72
    at: [n09, n10]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app72, maxUnavailable: 25%}
- workload:
    name: app74
    at: [n09, n07, n02, n03, n10, n11, n06, n01, n02, n09, n07, n08, n03, n10]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app75
    at: [n07, n02, n09]
    cpu: 1000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app75}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app75, maxUnavailable: 1}
- workload:
    name: app77
    at: [n11]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app78
    at: [n11, n03, n10]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app79
    at: [n06]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app80
    at: [n01, n08]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app80, maxUnavailable: 1}
- workload:
    name: app82
    at: [n02, n06, n07]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app82, maxUnavailable: 1}
- workload:
    name: app84
    at: [n06, n07, n02, n09, n10]
    cpu: 2000m
    grace: 3
    pod: {}
- workload:
    name: app85
    at: [n03, n04]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app85, maxUnavailable: 1}
- workload:
    name: app87
    at: [n01, n11, n03, n04, n05, n00, n01, n08, n03, n04, n11, n00, n07, n05, n06, n10, n08, n09, n01, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app87, maxUnavailable: 1}
