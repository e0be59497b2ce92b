about: Twelve nodes with 84% of their CPU requested, from seed 53.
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
- volume: {claim: data-app0-0, zone: b}
- volume: {claim: data-app0-1, zone: c}
- volume: {claim: data-app0-2, zone: a}
- workload:
    name: app0
    at: [n01, n02, n00]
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
    at: [n05, n03, n04, n08, n06, n07, n11, n09, n10, n02, n00, n01, n05, n03, n04, n08, n06, n07, n11, n09]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app5}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app5, maxUnavailable: 1}
- workload:
    name: app7
    at: [n05, n03]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app7, maxUnavailable: 25%}
- workload:
    name: app9
    at: [n06, n10, n08, n09, n04, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app9, maxUnavailable: 1}
- workload:
    name: app11
    at: [n00, n07, n02, n03, n10, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app11, maxUnavailable: 25%}
- workload:
    name: app13
    at: [n08, n06, n01, n11, n09, n04, n02, n00, n07, n05, n03, n10, n08, n06]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app14
    at: [n01, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app14, maxUnavailable: 25%}
- workload:
    name: app16
    at: [n04, n02, n09, n07, n05, n00, n10, n11, n03, n01, n08, n06, n04, n02, n09, n07, n05, n00, n10, n11]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app16}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app17
    at: [n03, n01, n08, n06, n04, n02, n09, n07, n05, n00, n10, n11, n03, n01, n08, n06, n04, n02, n09, n07]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app17, maxUnavailable: 1}
- workload:
    name: app19
    at: [n05, n00, n10]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app20
    at: [n11, n00]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app21
    at: [n10, n11, n00, n01, n05, n03]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app21, maxUnavailable: 1}
- workload:
    name: app23
    at: [n04, n08, n06, n07, n02, n09, n10, n11, n00, n04, n05, n06, n07, n08]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app23, maxUnavailable: 1}
