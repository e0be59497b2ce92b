apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: drain-preflight
  namespace: drain-preflight
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 1Gi }
