about: Twelve nodes with 93% of their CPU requested, from seed 54.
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
    at: [n02, n00, n01]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n04, n05, n03, n07, n08, n06]
    cpu: 250m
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
    at: [n09]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app5
    at: [n11, n03, n10, n05, n06, n04, n08, n00, n07, n02, n09, n01]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app5}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app5, maxUnavailable: 25%}
- workload:
    name: app7
    at: [n10, n11, n03, n04, n05, n06, n07, n08, n00, n01, n02, n09, n10, n11]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app7, maxUnavailable: 1}
- workload:
    name: app9
    at: [n04, n05, n03]
    cpu: 1000m
    grace: 3
    pod: {}
- volume: {claim: data-app10-0, zone: b}
- volume: {claim: data-app10-1, zone: c}
- volume: {claim: data-app10-2, zone: a}
- workload:
    name: app10
    at: [n07, n08, n06]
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
- pdb: {name: app10, maxUnavailable: 1}
- workload:
    name: app15
    at: [n00]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app16
    at: [n00, n01, n02, n06, n10, n11, n09, n07, n08, n03, n04, n05, n00, n01]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app16, maxUnavailable: 1}
- workload:
    name: app18
    at: [n10, n02]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app19
    at: [n11]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app20
    at: [n06, n07, n08, n09, n10, n11]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app20}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app21
    at: [n04, n02, n03, n07, n05, n06]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app21}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app21, maxUnavailable: 1}
- workload:
    name: app23
    at: [n09, n01, n08, n00, n10, n11]
    cpu: 250m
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
    at: [n02, n03, n01, n08, n06, n04, n11, n09, n07, n05, n00, n10, n02, n03, n01, n08, n06, n04, n11, n09]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app25, maxUnavailable: 1}
- workload:
    name: app27
    at: [n07, n02, n00, n10, n08, n03]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app27, maxUnavailable: 1}
- workload:
    name: app29
    at: [n06, n01]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app29, maxUnavailable: 1}
- workload:
    name: app31
    at: [n04, n11]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app31}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app31, maxUnavailable: 1}
- workload:
    name: app33
    at: [n05, n09]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app33}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app33, maxUnavailable: 25%}
- workload:
    name: app35
    at: [n04, n11]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app35, maxUnavailable: 1}
- workload:
    name: app37
    at: [n05, n09]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app37, maxUnavailable: 1}
- volume: {claim: data-app39-0, zone: a}
- volume: {claim: data-app39-1, zone: b}
- volume: {claim: data-app39-2, zone: c}
- workload:
    name: app39
    at: [n00, n04, n11]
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
- pdb: {name: app39, maxUnavailable: 25%}
- workload:
    name: app44
    at: [n04, n11]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app44, maxUnavailable: 25%}
