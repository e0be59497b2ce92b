about: Twelve nodes with 83% of their CPU requested, from seed 46.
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
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app0, maxUnavailable: 1}
- volume: {claim: data-app2-0, zone: a}
- volume: {claim: data-app2-1, zone: b}
- volume: {claim: data-app2-2, zone: c}
- workload:
    name: app2
    at: [n03, n04, n05]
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
- pdb: {name: app2, maxUnavailable: 1}
- workload:
    name: app7
    at: [n06, n07]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app7, maxUnavailable: 1}
- workload:
    name: app9
    at: [n08, n09]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app9}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app9, maxUnavailable: 25%}
- workload:
    name: app11
    at: [n09, n10, n11, n00, n01, n08, n03, n04, n02, n06, n07, n05]
    cpu: 250m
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
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app13}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app13, maxUnavailable: 1}
- workload:
    name: app15
    at: [n08, n00, n10]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app15}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app15, maxUnavailable: 25%}
- workload:
    name: app17
    at: [n02, n00, n01, n08, n09, n10]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app17, maxUnavailable: 1}
- workload:
    name: app19
    at: [n01, n02, n00, n10, n08, n09]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app19, maxUnavailable: 1}
- workload:
    name: app21
    at: [n00, n01, n11, n09, n10, n02]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app21, maxUnavailable: 1}
- workload:
    name: app23
    at: [n08, n03]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app23, maxUnavailable: 25%}
- volume: {claim: data-app25-0, zone: c}
- volume: {claim: data-app25-1, zone: a}
- volume: {claim: data-app25-2, zone: b}
- workload:
    name: app25
    at: [n11, n06, n01]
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
    name: app29
    at: [n00, n10, n02, n03, n04, n08, n09, n07, n05, n00, n10, n02, n03, n04]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app29}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app29, maxUnavailable: 1}
- workload:
    name: app31
    at: [n00, n10]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app32
    at: [n08]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app32}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app33
    at: [n02]
    cpu: 1000m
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
    at: [n09, n07, n05, n03, n04, n08]
    cpu: 2000m
    grace: 3
    pod: {}
- workload:
    name: app35
    at: [n10, n02]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app35, maxUnavailable: 1}
- workload:
    name: app37
    at: [n10, n11, n00, n01, n02, n06, n07, n05, n09, n04, n08, n03, n10, n11, n00, n01, n02]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app37}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app37, maxUnavailable: 1}
