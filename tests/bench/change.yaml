# Against big-snapshot: a new workload of 200 replicas, and a new one that blocks.
apiVersion: apps/v1
kind: Deployment
metadata: {name: large, namespace: shop}
spec:
  replicas: 200
  selector: {matchLabels: {app: large}}
  template:
    metadata: {labels: {app: large}}
    spec:
      containers:
        - {name: main, image: registry.example/large:1.0, resources: {requests: {cpu: 250m}}}
---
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
