---
kube_node:
  hosts:
    a1:
all:
  vars:
    drain_retries: 2
