apiVersion: apps/v1
kind: Deployment
metadata:
  name: analyzer
spec:
  selector:
    matchLabels: { app: cupel, service: analyzer }
  template:
    metadata:
      labels: { app: cupel, service: analyzer }
      annotations: { prometheus.io/port: "9464" }
    spec:
      containers:
        - name: cupel
          image: cupel
          args: [service, analyzer]
          envFrom:
            - configMapRef: { name: cupel }
            - secretRef: { name: analyzer }
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 5Gi }
          env:
            - { name: CUPEL_METRICS_PORT, value: "9464" }
---
# Needs KEDA, and a Prometheus that scrapes the gateways. Each gateway reports the same queues, hence the max.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: analyzer
spec:
  scaleTargetRef: { name: analyzer }
  minReplicaCount: 2
  maxReplicaCount: 24
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus.monitoring.svc:9090
        query: sum(max by (queue) (cupel_queue_waiting{queue=~"analyze|analyze-bulk"}))
        threshold: "8"
