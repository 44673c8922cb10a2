apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  replicas: 2
  selector:
    matchLabels: { app: cupel, service: gateway }
  template:
    metadata:
      labels: { app: cupel, service: gateway }
      annotations: { prometheus.io/port: "8787" }
    spec:
      containers:
        - name: cupel
          image: cupel
          args: [service, gateway]
          envFrom:
            - configMapRef: { name: cupel }
            - secretRef: { name: gateway }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 2Gi }
          ports:
            - { name: http, containerPort: 8787 }
          # Not /v1/ready: with one stage down, every gateway would leave the Service, and lockfile checks with them.
          readinessProbe:
            httpGet: { path: /v1/health, port: http }
            timeoutSeconds: 5
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app: cupel, service: gateway }
  ports:
    - { name: http, port: 80, targetPort: http }
