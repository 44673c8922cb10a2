apiVersion: apps/v1
kind: Deployment
metadata:
  name: signer
spec:
  replicas: 2
  selector:
    matchLabels: { app: cupel, service: signer }
  template:
    metadata:
      labels: { app: cupel, service: signer }
    spec:
      containers:
        - name: cupel
          image: cupel
          args: [service, signer]
          envFrom:
            - configMapRef: { name: cupel }
            - secretRef: { name: signer }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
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
            - { name: CUPEL_SIGNING_KEY, value: /keys/signing.key }
          volumeMounts:
            - { name: signing-key, mountPath: /keys, readOnly: true }
      volumes:
        - name: signing-key
          secret: { secretName: signing-key, defaultMode: 0440 }
