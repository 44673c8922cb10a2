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
            limits: { memory: 8Gi }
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
---
# Needs KEDA, and a Prometheus that scrapes the gateways as infra/prometheus/scrape.yaml does.
# Each gateway reports the same queues, hence the max.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: analyzer
spec:
  scaleTargetRef: { name: analyzer }
  minReplicaCount: 2
  maxReplicaCount: 24
  # While the metric cannot be read.
  fallback: { failureThreshold: 3, replicas: 4 }
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus.monitoring.svc:9090
        query: sum(max by (queue) (cupel_queue_waiting{queue=~"analyze|analyze-bulk"}))
        threshold: "8"
        # A metric that is not scraped is an error on the ScaledObject, and not an empty queue.
        ignoreNullValues: "false"
