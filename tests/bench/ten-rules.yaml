id: latest-image
severity: warning
subject: pod
when: "object.spec.containers.exists(c, c.image.endsWith(':latest'))"
message: "{{ workload.id }} matches latest-image"
---
id: no-liveness-probe
severity: warning
subject: pod
when: "object.spec.containers.exists(c, !has(c.livenessProbe))"
message: "{{ workload.id }} matches no-liveness-probe"
---
id: no-memory-limit
severity: warning
subject: pod
when: "object.spec.containers.exists(c, !c.?resources.?limits.?memory.hasValue())"
message: "{{ workload.id }} matches no-memory-limit"
---
id: host-network
severity: warning
subject: pod
when: "object.spec.?hostNetwork.orValue(false)"
message: "{{ workload.id }} matches host-network"
---
id: custom-dns
severity: warning
subject: pod
when: "object.spec.dnsPolicy != 'ClusterFirst'"
message: "{{ workload.id }} matches custom-dns"
---
id: very-long-grace
severity: warning
subject: pod
when: "object.spec.terminationGracePeriodSeconds > 3600"
message: "{{ workload.id }} matches very-long-grace"
---
id: no-app-label
severity: warning
subject: pod
when: "!('app' in object.metadata.labels)"
message: "{{ workload.id }} matches no-app-label"
---
id: host-path
severity: warning
subject: pod
when: "object.spec.?volumes.orValue([]).exists(v, has(v.hostPath))"
message: "{{ workload.id }} matches host-path"
---
id: restarting
severity: warning
subject: pod
when: "object.status.containerStatuses.exists(s, s.restartCount > 5)"
message: "{{ workload.id }} matches restarting"
---
id: best-effort
severity: warning
subject: pod
when: "object.status.qosClass == 'BestEffort'"
message: "{{ workload.id }} matches best-effort"
