apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - rbac.yaml
  - rbac-operators.yaml
  - cronjob.yaml
  # Lets --to-version see which removed APIs clients still call.
  # - rbac-metrics.yaml
  # For `watch`.
  # - rbac-watch.yaml
  # For --check-references. Whoever holds it can read every Secret.
  # - rbac-references.yaml
images:
  - name: drain-preflight
    # Where you pushed the image that the Dockerfile builds.
    newName: registry.example/drain-preflight
    newTag: 0.1.0
