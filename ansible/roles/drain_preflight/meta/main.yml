---
galaxy_info:
  role_name: drain_preflight
  namespace: drain_preflight
  author: The drain-preflight project
  description: Stops a Kubernetes upgrade whose node drains would fail
  license: Apache-2.0
  min_ansible_version: "2.15"
dependencies: []
