about: Twelve nodes with 88% of their CPU requested, from seed 45.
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
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n04]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app3
    at: [n03, n07, n05]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app4
    at: [n06, n10]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app4, maxUnavailable: 25%}
- workload:
    name: app6
    at: [n08, n09, n04, n11, n03, n07, n05, n00, n01, n02, n06, n10, n08, n09]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app6, maxUnavailable: 1}
- workload:
    name: app8
    at: [n03]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app9
    at: [n04, n11, n09, n07, n05, n00]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app9, maxUnavailable: 1}
- workload:
    name: app11
    at: [n06]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app12
    at: [n04, n08, n09]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app12, maxUnavailable: 1}
- workload:
    name: app14
    at: [n00, n01, n11, n09, n07, n02]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app14}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app14, maxUnavailable: 1}
- workload:
    name: app16
    at: [n05, n00, n10, n08, n06, n04, n11, n09, n01, n02, n03, n07, n05, n00]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app16, maxUnavailable: 1}
- workload:
    name: app18
    at: [n10, n08]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app18}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app18, maxUnavailable: 25%}
- workload:
    name: app20
    at: [n04]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app21
    at: [n06, n01, n11]
    cpu: 500m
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
    at: [n02, n09, n07]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app23, maxUnavailable: 1}
- workload:
    name: app25
    at: [n02, n09, n07, n05, n03, n04]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app25, maxUnavailable: 1}
- workload:
    name: app27
    at: [n01, n11, n00]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app27}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app28
    at: [n06, n07, n11, n09, n01, n02, n00, n04, n05, n03, n10, n08, n06, n07, n11, n09, n01, n02, n00, n04]
    cpu: 1000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app28}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app28, maxUnavailable: 1}
- volume: {claim: data-app30-0, zone: b}
- volume: {claim: data-app30-1, zone: c}
- volume: {claim: data-app30-2, zone: a}
- workload:
    name: app30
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
- pdb: {name: app30, maxUnavailable: 25%}
- workload:
    name: app35
    at: [n06, n01]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app35, maxUnavailable: 1}
- workload:
    name: app37
    at: [n11, n09]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app37}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app37, maxUnavailable: 25%}
- workload:
    name: app39
    at: [n10, n02, n00]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app39}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app39, maxUnavailable: 1}
- workload:
    name: app41
    at: [n05]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app41}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app42
    at: [n08, n03, n04, n05, n03, n07, n08, n06, n04, n05, n09, n07, n11, n00]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app42, maxUnavailable: 1}
- workload:
    name: app44
    at: [n03, n04, n08, n06, n07, n05, n09, n01, n02, n00, n10, n11]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app44}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app45
    at: [n03, n04, n08, n06, n07, n05, n03, n01, n02]
    cpu: 1000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app45}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app45, maxUnavailable: 25%}
