# Try it with `drain-preflight fleet examples/fleet.yaml`. A live cluster has a `context` or a
# `kubeconfig` in place of the `snapshot`. Paths are relative to this file.
version: 1
clusters:
  - name: prod
    snapshot: demo.json
    profile: ./profile.yaml
  - name: staging
    snapshot: demo.json
    config: config.yaml
    args: [--timeout, 10m]
