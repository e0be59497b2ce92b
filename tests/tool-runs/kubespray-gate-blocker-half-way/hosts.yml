all:
  children:
    kube_control_plane:
      hosts:
        n1: null
    kube_node:
      hosts:
        n2: null
        n3: null
  vars:
    drain_timeout: 40s
    drain_grace_period: 5
    drain_retries: 0
