apiVersion: apps/v1
kind: Deployment
metadata:
  name: advisory-sync
spec:
  replicas: 1
  selector:
    matchLabels: { app: cupel, service: advisory-sync }
  template:
    metadata:
      labels: { app: cupel, service: advisory-sync }
      annotations: { prometheus.io/port: "9464" }
    spec:
      containers:
        - name: cupel
          image: cupel
          args: [service, advisory-sync]
          envFrom:
            - configMapRef: { name: cupel }
            - secretRef: { name: advisory-sync }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          env:
            - { name: CUPEL_METRICS_PORT, value: "9464" }
