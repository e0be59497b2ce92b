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
# Says what is new since the last night. It needs a default StorageClass.
# components: [baseline]
images:
  - name: drain-preflight
    # Where you pushed the image.
    newName: registry.example/drain-preflight
    newTag: 0.2.0
