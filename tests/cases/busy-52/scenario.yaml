about: Twelve nodes with 89% of their CPU requested, from seed 52.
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
    at: [n02, n00, n01, n05, n03, n04, n08, n06, n07, n11, n09, n10, n02, n00, n01, n05, n03, n04, n08, n06]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app1
    at: [n09, n07]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app1, maxUnavailable: 1}
- workload:
    name: app3
    at: [n10]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app4
    at: [n01, n11, n00, n04, n02, n03, n10, n05, n06, n07, n08, n09, n01, n11, n00, n04, n02, n03, n10, n05]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app4, maxUnavailable: 1}
- workload:
    name: app6
    at: [n07, n08, n06]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app6, maxUnavailable: 1}
- workload:
    name: app8
    at: [n06]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app8}
            topologyKey: kubernetes.io/hostname
- volume: {claim: data-app9-0, zone: a}
- volume: {claim: data-app9-1, zone: b}
- volume: {claim: data-app9-2, zone: c}
- workload:
    name: app9
    at: [n09, n01, n08]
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
- pdb: {name: app9, maxUnavailable: 25%}
- workload:
    name: app14
    at: [n00, n04]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app14, maxUnavailable: 25%}
- workload:
    name: app16
    at: [n03, n07, n11]
    cpu: 1000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app16}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app16, maxUnavailable: 1}
- workload:
    name: app18
    at: [n02, n06, n10, n05, n00, n04, n08, n09, n01, n11, n03, n07]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app18}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app18, maxUnavailable: 1}
- workload:
    name: app20
    at: [n02, n06, n10, n05, n00, n04, n08, n09, n01, n11, n03, n07, n02, n06, n10, n05, n00, n04, n08, n09]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app20, maxUnavailable: 1}
- workload:
    name: app22
    at: [n06, n10]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app22, maxUnavailable: 25%}
- workload:
    name: app24
    at: [n00, n04, n02, n03, n01, n05, n09, n07, n11, n00, n04, n08, n03, n01]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app24, maxUnavailable: 1}
- workload:
    name: app26
    at: [n02, n00, n04]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app27
    at: [n09, n07, n05]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app27}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app27, maxUnavailable: 25%}
- workload:
    name: app29
    at: [n02, n00, n01]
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
    at: [n05]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app32
    at: [n03, n04, n05, n09, n07, n11, n00, n01, n02, n06, n10, n08, n03, n04]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app32, maxUnavailable: 25%}
- workload:
    name: app34
    at: [n05, n03, n04, n11, n09, n07, n02, n00, n01, n08, n06, n10, n05, n03]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app34, maxUnavailable: 25%}
- workload:
    name: app36
    at: [n04, n11, n03, n07, n05, n09, n01, n02, n00, n10, n08, n06, n04, n11, n03, n07, n05, n09, n01, n02]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app37
    at: [n00, n04]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app37, maxUnavailable: 25%}
- workload:
    name: app39
    at: [n08, n03, n07]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app39, maxUnavailable: 1}
- workload:
    name: app41
    at: [n01]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app42
    at: [n09, n01, n11]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app42, maxUnavailable: 1}
- workload:
    name: app44
    at: [n07]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app45
    at: [n10, n05, n03]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app45, maxUnavailable: 1}
- workload:
    name: app47
    at: [n02, n00]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app47, maxUnavailable: 1}
- workload:
    name: app49
    at: [n04, n08, n06, n07, n02, n00, n01, n11, n09, n10, n05, n03, n04, n08, n06, n07, n02, n00, n01, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app49, maxUnavailable: 25%}
- workload:
    name: app51
    at: [n04, n08, n06]
    cpu: 500m
    grace: 3
    pod: {}
