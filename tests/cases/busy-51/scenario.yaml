about: Twelve nodes with 76% of their CPU requested, from seed 51.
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
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n01, n05, n03, n04, n08, n06, n07, n11, n09, n10, n05, n03, n01, n08, n06, n04, n11, n09, n07, n02]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app2}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app2, maxUnavailable: 25%}
- workload:
    name: app4
    at: [n10, n05, n03, n01, n08, n06]
    cpu: 1000m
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
    at: [n09, n04]
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app6}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app6, maxUnavailable: 1}
- workload:
    name: app8
    at: [n11, n03]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app8, maxUnavailable: 1}
- workload:
    name: app10
    at: [n11, n06, n07]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app10, maxUnavailable: 1}
- workload:
    name: app12
    at: [n09, n07, n05, n00, n10, n08, n03, n01, n11, n06, n04, n02]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app12}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app12, maxUnavailable: 1}
- workload:
    name: app14
    at: [n05, n09]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app14, maxUnavailable: 1}
- workload:
    name: app16
    at: [n07, n08, n00, n10, n11, n03, n01, n02, n06, n04, n08, n09, n07, n11]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app17
    at: [n10, n02]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app17, maxUnavailable: 1}
- workload:
    name: app19
    at: [n02, n00, n10, n05, n03, n01, n08, n06, n04, n11, n09, n07]
    cpu: 100m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app19}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app19, maxUnavailable: 1}
- workload:
    name: app21
    at: [n00, n10, n02, n03, n01, n05, n06, n04, n08]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app21}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
