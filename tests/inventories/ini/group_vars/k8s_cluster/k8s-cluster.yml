---
drain_timeout: 1s
drain_timeout: 600s
