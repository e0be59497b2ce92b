about: Twelve nodes with 90% of their CPU requested, from seed 41.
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
    at: [n00, n01]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app0}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app1
    at: [n02, n03, n04]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app1}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app1, maxUnavailable: 1}
- volume: {claim: data-app3-0, zone: a}
- volume: {claim: data-app3-1, zone: b}
- volume: {claim: data-app3-2, zone: c}
- workload:
    name: app3
    at: [n06, n07, n05]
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
- pdb: {name: app3, maxUnavailable: 1}
- workload:
    name: app8
    at: [n09, n10, n08, n00, n01, n11]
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
- volume: {claim: data-app10-0, zone: a}
- volume: {claim: data-app10-1, zone: b}
- volume: {claim: data-app10-2, zone: c}
- workload:
    name: app10
    at: [n09, n10, n08]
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
- pdb: {name: app10, maxUnavailable: 25%}
- workload:
    name: app15
    at: [n01, n11, n00]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app15, maxUnavailable: 1}
- workload:
    name: app17
    at: [n02]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app17}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app18
    at: [n03, n04]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app18, maxUnavailable: 1}
- workload:
    name: app20
    at: [n06, n07]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app20, maxUnavailable: 1}
- workload:
    name: app22
    at: [n03, n04]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app22, maxUnavailable: 1}
- workload:
    name: app24
    at: [n05, n00, n01, n02, n06, n07, n11, n03, n04, n08, n09, n10, n05, n00, n01, n02, n06, n07, n11, n03]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app25
    at: [n00, n04]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app25, maxUnavailable: 25%}
- workload:
    name: app27
    at: [n05, n06, n04]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app27}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app27, maxUnavailable: 1}
- workload:
    name: app29
    at: [n00, n04]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app29}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app30
    at: [n02, n03]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app31
    at: [n11, n09]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app31, maxUnavailable: 1}
- volume: {claim: data-app33-0, zone: a}
- volume: {claim: data-app33-1, zone: b}
- volume: {claim: data-app33-2, zone: c}
- workload:
    name: app33
    at: [n00, n04, n05]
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
- pdb: {name: app33, maxUnavailable: 1}
- workload:
    name: app38
    at: [n08, n06, n01, n11, n09, n07, n05, n00, n10, n02, n03, n04]
    cpu: 1000m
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
    at: [n06, n01, n08]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app40, maxUnavailable: 25%}
- workload:
    name: app42
    at: [n11, n09, n07, n05, n00, n10, n02, n06, n04, n08, n03, n01]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app42, maxUnavailable: 1}
- workload:
    name: app44
    at: [n09, n07, n11]
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app44}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app44, maxUnavailable: 1}
- workload:
    name: app46
    at: [n00, n10, n05, n06, n04, n02, n03, n01, n08, n09, n07, n11, n00, n10, n05, n06, n04, n02, n03, n01]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app46, maxUnavailable: 1}
