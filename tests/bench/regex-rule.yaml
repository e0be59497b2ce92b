id: odd-pod-name
severity: warning
subject: pod
when: "!pod.name.matches(r'^[\\w.-]{1,63}$')"
message: "{{ pod.name }} has an odd name"
