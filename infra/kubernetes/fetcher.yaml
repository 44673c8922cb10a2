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
