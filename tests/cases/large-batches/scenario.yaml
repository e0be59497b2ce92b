about: 42 nodes with 60% of their CPU requested, from seed 42.
generated: true
node-time: 5
fewest-ready: true
flags: --ignore-daemonsets --timeout 120s
batches:
- [n12, n15, n24, n39]
- [n09, n18, n21, n33]
- [n00, n27, n30, n36]
- [n03, n06]
- [n10, n13, n19, n37]
- [n04, n22, n31, n34]
- [n01, n07, n16, n40]
- [n25, n28]
- [n08, n23, n26, n32]
- [n14, n35, n38, n41]
- [n02, n11, n20, n29]
- [n05, n17]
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
  n12: {cpu: 8, zone: a}
  n13: {cpu: 8, zone: b}
  n14: {cpu: 8, zone: c}
  n15: {cpu: 8, zone: a}
  n16: {cpu: 8, zone: b}
  n17: {cpu: 8, zone: c}
  n18: {cpu: 8, zone: a}
  n19: {cpu: 8, zone: b}
  n20: {cpu: 8, zone: c}
  n21: {cpu: 8, zone: a}
  n22: {cpu: 8, zone: b}
  n23: {cpu: 8, zone: c}
  n24: {cpu: 8, zone: a}
  n25: {cpu: 8, zone: b}
  n26: {cpu: 8, zone: c}
  n27: {cpu: 8, zone: a}
  n28: {cpu: 8, zone: b}
  n29: {cpu: 8, zone: c}
  n30: {cpu: 8, zone: a}
  n31: {cpu: 8, zone: b}
  n32: {cpu: 8, zone: c}
  n33: {cpu: 8, zone: a}
  n34: {cpu: 8, zone: b}
  n35: {cpu: 8, zone: c}
  n36: {cpu: 8, zone: a}
  n37: {cpu: 8, zone: b}
  n38: {cpu: 8, zone: c}
  n39: {cpu: 8, zone: a}
  n40: {cpu: 8, zone: b}
  n41: {cpu: 8, zone: c}
steps:
- workload:
    name: app0
    at: [n02, n00, n01]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app0, maxUnavailable: 1}
- workload:
    name: app2
    at: [n05, n03]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app2, maxUnavailable: 1}
- workload:
    name: app4
    at: [n06, n04, n08]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app4, maxUnavailable: 1}
- workload:
    name: app6
    at: [n11, n09, n07, n14, n12, n10, n17, n15, n13, n20, n18, n16, n23, n21]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app6}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app6, maxUnavailable: 25%}
- workload:
    name: app8
    at: [n24, n19]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app8, maxUnavailable: 1}
- workload:
    name: app10
    at: [n27, n22, n26, n30, n25, n29]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app10, maxUnavailable: 1}
- workload:
    name: app12
    at: [n28, n32, n33]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app13
    at: [n36, n31, n35, n39, n34, n38, n00, n37, n41, n06, n40, n02, n09, n01]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app13}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app13, maxUnavailable: 1}
- volume: {claim: data-app15-0, zone: c}
- volume: {claim: data-app15-1, zone: a}
- volume: {claim: data-app15-2, zone: b}
- workload:
    name: app15
    at: [n08, n12, n04]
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
- pdb: {name: app15, maxUnavailable: 1}
- workload:
    name: app20
    at: [n15, n07, n11]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app21
    at: [n18, n10, n14, n21, n13, n17, n27, n16, n20, n30, n22, n23, n33, n25]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app21, maxUnavailable: 25%}
- workload:
    name: app23
    at: [n28, n26, n36, n31, n29, n39]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app23, maxUnavailable: 1}
- workload:
    name: app25
    at: [n32, n00]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app25, maxUnavailable: 1}
- workload:
    name: app27
    at: [n28, n26, n06]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app28
    at: [n29, n09, n34, n35, n36, n37]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app28}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app29
    at: [n39, n40, n38, n03, n01, n41]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app29, maxUnavailable: 1}
- workload:
    name: app31
    at: [n02, n09, n31, n29, n36, n34]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app31, maxUnavailable: 1}
- workload:
    name: app33
    at: [n37, n32]
    cpu: 1000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app33}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app33, maxUnavailable: 1}
- workload:
    name: app35
    at: [n40, n35, n39, n01, n38, n00, n28, n41, n06, n04, n05, n03, n07, n26]
    cpu: 500m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app35}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app36
    at: [n12, n31]
    cpu: 250m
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
    at: [n15, n34]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app38, maxUnavailable: 25%}
- workload:
    name: app40
    at: [n09, n40, n02, n12, n01, n08, n36, n28, n11, n39, n31, n29, n00, n04]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app40}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app40, maxUnavailable: 1}
- workload:
    name: app42
    at: [n35]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app42}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app43
    at: [n38, n06, n07]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app43, maxUnavailable: 1}
- workload:
    name: app45
    at: [n37, n41]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app45, maxUnavailable: 25%}
- workload:
    name: app47
    at: [n03, n40]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app48
    at: [n05, n09, n01]
    cpu: 2000m
    grace: 3
    pod: {}
- pdb: {name: app48, maxUnavailable: 1}
- workload:
    name: app50
    at: [n26]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app50}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- volume: {claim: data-app51-0, zone: b}
- volume: {claim: data-app51-1, zone: c}
- volume: {claim: data-app51-2, zone: a}
- workload:
    name: app51
    at: [n19, n35, n12]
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
- pdb: {name: app51, maxUnavailable: 1}
- workload:
    name: app56
    at: [n24, n28, n41]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app57
    at: [n02, n36, n31, n08, n39, n37, n11, n00, n04, n29, n03, n10, n32, n18, n13, n41, n21, n16, n14, n24]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app58
    at: [n36, n31]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app58}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app58, maxUnavailable: 25%}
- workload:
    name: app60
    at: [n02, n39, n37, n08, n00, n04, n11, n27, n22, n29, n30, n25, n32, n33]
    cpu: 250m
    grace: 3
    pod: {}
- workload:
    name: app61
    at: [n41, n03, n28]
    cpu: 2000m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app61}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app61, maxUnavailable: 1}
- workload:
    name: app63
    at: [n02, n18, n40, n08, n21, n10, n11, n24, n13, n29, n39, n16, n32, n00, n37, n17, n27, n04, n20, n30]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app63, maxUnavailable: 1}
- workload:
    name: app65
    at: [n33, n22, n23]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app65, maxUnavailable: 1}
- workload:
    name: app67
    at: [n38]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app68
    at: [n06, n25, n14, n33, n07, n02]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app68, maxUnavailable: 1}
- workload:
    name: app70
    at: [n25, n08, n06]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app70, maxUnavailable: 25%}
- volume: {claim: data-app72-0, zone: b}
- volume: {claim: data-app72-1, zone: c}
- volume: {claim: data-app72-2, zone: a}
- workload:
    name: app72
    at: [n22, n14, n18]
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
- pdb: {name: app72, maxUnavailable: 1}
- workload:
    name: app77
    at: [n21, n40]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app77}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app77, maxUnavailable: 1}
- workload:
    name: app79
    at: [n07]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app79}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app80
    at: [n10, n23, n24, n13, n35, n33]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app81
    at: [n39, n16, n02]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app81, maxUnavailable: 1}
- workload:
    name: app83
    at: [n37, n11, n00, n04, n23, n24, n10, n29, n33, n13, n32, n12, n19, n35, n27, n40, n17, n30, n16, n20]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app83}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app83, maxUnavailable: 1}
- workload:
    name: app85
    at: [n02, n21]
    cpu: 2000m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app85}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app85, maxUnavailable: 25%}
- workload:
    name: app87
    at: [n39, n37]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app87, maxUnavailable: 1}
- workload:
    name: app89
    at: [n04]
    cpu: 2000m
    grace: 3
    pod: {}
- workload:
    name: app90
    at: [n00, n10, n11, n24, n13, n23, n33, n37, n29, n39, n19, n32, n12, n34]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app90, maxUnavailable: 1}
- workload:
    name: app92
    at: [n35, n15, n40, n17, n27, n07, n20, n30, n16, n38, n00, n25, n11, n06, n10, n23, n24, n13, n29, n33]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app92, maxUnavailable: 1}
- workload:
    name: app94
    at: [n32]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app95
    at: [n39, n37, n35, n12, n19, n08, n15, n34, n32, n27, n40, n05, n30, n01, n17, n09, n07, n20, n36, n16]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app95, maxUnavailable: 25%}
- workload:
    name: app97
    at: [n35, n39]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app98
    at: [n12, n37, n26]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app98, maxUnavailable: 25%}
- workload:
    name: app100
    at: [n08]
    cpu: 500m
    grace: 3
    pod: {}
- volume: {claim: data-app101-0, zone: b}
- volume: {claim: data-app101-1, zone: c}
- volume: {claim: data-app101-2, zone: a}
- workload:
    name: app101
    at: [n19, n32, n15]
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
- pdb: {name: app101, maxUnavailable: 25%}
- workload:
    name: app106
    at: [n34, n35, n27]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app106}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- pdb: {name: app106, maxUnavailable: 1}
- workload:
    name: app108
    at: [n40, n05]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app108, maxUnavailable: 1}
- workload:
    name: app110
    at: [n30]
    cpu: 250m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app110}
            topologyKey: kubernetes.io/hostname
- workload:
    name: app111
    at: [n17, n39]
    cpu: 500m
    grace: 3
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: app111}
            topologyKey: kubernetes.io/hostname
- pdb: {name: app111, maxUnavailable: 1}
- workload:
    name: app113
    at: [n09, n01, n20, n27, n07, n38]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app113}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app114
    at: [n16, n35]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app114, maxUnavailable: 25%}
- workload:
    name: app116
    at: [n05]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app117
    at: [n11, n30]
    cpu: 250m
    grace: 3
    pod:
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: app117}
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
- workload:
    name: app118
    at: [n00, n25]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app118, maxUnavailable: 1}
- workload:
    name: app120
    at: [n20, n06, n31]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app120, maxUnavailable: 1}
- workload:
    name: app122
    at: [n34, n23, n24]
    cpu: 500m
    grace: 3
    pod: {}
- workload:
    name: app123
    at: [n29, n33, n40, n41, n36, n01, n26, n03, n07, n38, n09, n10, n08, n12]
    cpu: 100m
    grace: 3
    pod: {}
- workload:
    name: app124
    at: [n13, n29]
    cpu: 100m
    grace: 3
    pod: {}
- pdb: {name: app124, maxUnavailable: 1}
- workload:
    name: app126
    at: [n16, n41, n33, n40, n29, n36, n28, n32, n15, n01, n35, n27, n07, n11]
    cpu: 1000m
    grace: 3
    pod: {}
- pdb: {name: app126, maxUnavailable: 1}
- workload:
    name: app128
    at: [n30]
    cpu: 1000m
    grace: 3
    pod: {}
- workload:
    name: app129
    at: [n17, n39]
    cpu: 500m
    grace: 3
    pod: {}
- pdb: {name: app129, maxUnavailable: 1}
- workload:
    name: app131
    at: [n00, n10, n20, n03, n13, n26]
    cpu: 250m
    grace: 3
    pod: {}
- pdb: {name: app131, maxUnavailable: 1}
- workload:
    name: app133
    at: [n38, n06, n37, n08, n09, n19, n05, n12, n25, n20, n00, n31, n23, n03]
    cpu: 250m
    grace: 3
    pod: {}
proposed: true
