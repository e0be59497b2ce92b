about: Twelve nodes with 78% of their CPU requested, from seed 44.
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
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app0}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n03, n01]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app2, maxUnavailable: 1}
- workload:
    name: app4
    at: [n05, n06, n04]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app4, maxUnavailable: 1}
- volume: {claim: data-app6-0, zone: c}
- volume: {claim: data-app6-1, zone: a}
- volume: {claim: data-app6-2, zone: b}
- workload:
    name: app6
    at: [n08, n09, n07]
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
    at: [n10, n11]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app11, maxUnavailable: 1}
- volume: {claim: data-app13-0, zone: b}
- volume: {claim: data-app13-1, zone: c}
- volume: {claim: data-app13-2, zone: a}
- workload:
    name: app13
    at: [n01, n11, n03]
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
- workload:
    name: app17
    at: [n10]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app18
    at: [n00, n01, n02, n03, n07, n11, n09, n10, n08, n00, n01, n02, n03, n04, n05, n06, n07, n11, n09, n10]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app18, maxUnavailable: 1}
- workload:
    name: app20
    at: [n01, n02, n00]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app20, maxUnavailable: 1}
- workload:
    name: app22
    at: [n03, n01, n08, n00, n07, n02]
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app22}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app22, maxUnavailable: 1}
- workload:
    name: app24
    at: [n11, n09]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app24}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app24, maxUnavailable: 1}
- workload:
    name: app26
    at: [n11]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app27
    at: [n06, n10, n05]
    cpu: 250m
    grace: 3
    pod: {}
- volume: {claim: data-app28-0, zone: c}
- volume: {claim: data-app28-1, zone: a}
- volume: {claim: data-app28-2, zone: b}
- workload:
    name: app28
    at: [n08, n09, n04]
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
- pdb: {name: app28, maxUnavailable: 1}
- workload:
    name: app33
    at: [n03, n10, n02, n00, n01, n05, n06, n07, n11, n03, n10, n02, n00, n01]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app33, maxUnavailable: 1}
- workload:
    name: app35
    at: [n06]
    cpu: 2000m
    grace: 3
    pod: {}
- workload:
    name: app36
    at: [n03, n07, n05, n00, n10, n11, n09, n01, n02, n06, n04, n08]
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
    at: [n05, n03, n07]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app39
    at: [n00]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app40
    at: [n00, n10, n11]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app40}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app41
    at: [n10, n11, n03]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app42
    at: [n02]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app42}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
