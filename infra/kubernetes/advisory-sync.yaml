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
          ports:
            - { name: metrics, containerPort: 9464 }
          livenessProbe:
            httpGet: { path: /live, port: metrics }
            initialDelaySeconds: 10
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 4
            # A frozen process cannot drain.
            terminationGracePeriodSeconds: 1
          env:
            - { name: CUPEL_METRICS_PORT, value: "9464" }
