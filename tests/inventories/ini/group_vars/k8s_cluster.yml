---
# Never read: the folder of the same name comes first.
drain_retries: 8
