apiVersion: apps/v1
kind: Deployment
metadata:
  name: fetcher
spec:
  replicas: 1
  selector:
    matchLabels: { app: cupel, service: fetcher }
  template:
    metadata:
      labels: { app: cupel, service: fetcher }
      annotations: { prometheus.io/port: "9464" }
    spec:
      containers:
        - name: cupel
          image: cupel
          args: [service, fetcher]
          envFrom:
            - configMapRef: { name: cupel }
            - secretRef: { name: fetcher }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1536Mi }
          env:
            - { name: CUPEL_METRICS_PORT, value: "9464" }
