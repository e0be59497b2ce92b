about: Twelve nodes with 82% of their CPU requested, from seed 55.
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
    at: [n00, n01, n02]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app1
    at: [n03, n04, n05, n06, n07, n08]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app2
    at: [n10, n11, n09, n01, n02, n00, n04, n05, n03, n07, n08, n06]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app2}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app2, maxUnavailable: 1}
- workload:
    name: app4
    at: [n11]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app4}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app5
    at: [n09]
    cpu: 100m
    grace: 3
    pod: {}
- volume: {claim: data-app6-0, zone: a}
- volume: {claim: data-app6-1, zone: b}
- volume: {claim: data-app6-2, zone: c}
- workload:
    name: app6
    at: [n09, n10, n02]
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
- pdb: {name: app6, maxUnavailable: 1}
- workload:
    name: app11
    at: [n05, n00, n01, n08, n03, n04, n11, n06, n07, n02, n09, n10, n05, n00]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app11, maxUnavailable: 1}
- workload:
    name: app13
    at: [n01, n08, n03, n04, n11, n06]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app13}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app14
    at: [n07, n08, n03]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app14, maxUnavailable: 25%}
- workload:
    name: app16
    at: [n01, n05]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app17
    at: [n11, n06]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app17, maxUnavailable: 1}
- workload:
    name: app19
    at: [n05, n00, n04, n11, n06, n01, n02, n09, n10, n08, n03, n07, n05, n00]
    cpu: 2000m
    grace: 3
    pod: {}
- volume: {claim: data-app20-0, zone: c}
- volume: {claim: data-app20-1, zone: a}
- volume: {claim: data-app20-2, zone: b}
- workload:
    name: app20
    at: [n11, n06, n04]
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
- pdb: {name: app20, maxUnavailable: 25%}
- workload:
    name: app25
    at: [n09, n01, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app25, maxUnavailable: 1}
- workload:
    name: app27
    at: [n02, n09, n01, n02, n09, n10, n08, n03, n01, n05, n00, n10, n11, n06]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app27, maxUnavailable: 1}
- workload:
    name: app29
    at: [n01, n02, n09]
    cpu: 100m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app29}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app29, maxUnavailable: 1}
- workload:
    name: app31
    at: [n10, n02, n09, n01, n08, n03, n07, n02, n09, n10, n05, n00, n01, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app31, maxUnavailable: 1}
- workload:
    name: app33
    at: [n09, n10, n02, n03, n01, n08]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app34
    at: [n10]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app35
    at: [n02, n09, n01]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app35, maxUnavailable: 1}
- workload:
    name: app37
    at: [n02, n09, n01, n08, n06, n04, n05, n03, n07, n11, n00, n10, n02, n09]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app37}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app37, maxUnavailable: 1}
- workload:
    name: app39
    at: [n09, n01]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app39, maxUnavailable: 25%}
- workload:
    name: app41
    at: [n02, n06, n04, n08, n03, n07, n05, n00, n10, n11, n09, n01, n02, n06, n04, n08, n03, n07, n05, n00]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app41, maxUnavailable: 1}
