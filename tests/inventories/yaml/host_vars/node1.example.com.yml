---
drain_retry_delay_seconds: 30
kube_override_hostname: first
