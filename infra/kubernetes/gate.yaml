apiVersion: apps/v1
kind: Deployment
metadata:
  name: gate
spec:
  replicas: 2
  selector:
    matchLabels: { app: cupel, service: gate }
  template:
    metadata:
      labels: { app: cupel, service: gate }
    spec:
      containers:
        - name: cupel
          image: cupel
          args: [service, gate]
          envFrom:
            - configMapRef: { name: cupel }
            - secretRef: { name: gate }
          resources:
            requests: { cpu: 500m, memory: 512Mi, ephemeral-storage: 3Gi }
            limits: { memory: 1536Mi }
          env:
            - { name: CUPEL_DATA_DIR, value: /tmp }
            - { name: CUPEL_GATE_POLICY, value: /policy/cupel.yaml }
          volumeMounts:
            - { name: policy, mountPath: /policy, readOnly: true }
          ports:
            - { name: http, containerPort: 8788 }
          readinessProbe:
            httpGet: { path: /live, port: http }
            timeoutSeconds: 5
          # It listens only once Postgres has answered, and a restart would not hasten that.
          startupProbe:
            httpGet: { path: /live, port: http }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /live, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 4
            terminationGracePeriodSeconds: 1
      volumes:
        - { name: policy, configMap: { name: gate-policy } }
---
apiVersion: v1
kind: Service
metadata:
  name: gate
spec:
  selector: { app: cupel, service: gate }
  ports:
    - { name: http, port: 80, targetPort: http }
