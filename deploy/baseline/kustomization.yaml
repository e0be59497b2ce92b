# Keeps each night's report on a volume, so that the next check can say what is new since.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - claim.yaml
patches:
  - target: { kind: CronJob }
    patch: |
      - { op: add, path: /spec/jobTemplate/spec/template/spec/securityContext/fsGroup, value: 65532 }
      - op: add
        path: /spec/jobTemplate/spec/template/spec/volumes/-
        value: { name: baseline, persistentVolumeClaim: { claimName: drain-preflight } }
      - op: add
        path: /spec/jobTemplate/spec/template/spec/initContainers/0/volumeMounts/-
        value: { name: baseline, mountPath: /baseline }
      - op: add
        path: /spec/jobTemplate/spec/template/spec/initContainers/0/args/-
        value: --baseline=/baseline/report.json
      - op: add
        path: /spec/jobTemplate/spec/template/spec/initContainers/0/args/-
        value: --output=json=/baseline/report.json
