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
    rke2_drain_additional_args: --timeout=40s
