---
drain_timeout: 500s
drain_grace_period: 20
