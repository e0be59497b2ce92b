---
drain_timeout: 900s
