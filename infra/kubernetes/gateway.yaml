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
          # It listens only once Postgres has answered, and a restart would not hasten that.
          startupProbe:
            httpGet: { path: /v1/health, port: http }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /v1/health, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 4
            terminationGracePeriodSeconds: 1
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app: cupel, service: gateway }
  ports:
    - { name: http, port: 80, targetPort: http }
