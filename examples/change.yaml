# Try it: drain-preflight --demo --what-if examples/change.yaml --only-new
apiVersion: apps/v1
kind: Deployment
metadata: {name: mailer, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: mailer}}
  template:
    metadata: {labels: {app: mailer}}
    spec:
      containers:
        - {name: main, image: registry.example/mailer:1.0}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: mailer, namespace: shop}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: mailer}}
