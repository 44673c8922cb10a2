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
      annotations: { prometheus.io/port: "9464" }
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
          env:
            - { name: CUPEL_METRICS_PORT, value: "9464" }
            - { name: CUPEL_SIGNING_KEY, value: /keys/signing.key }
          volumeMounts:
            - { name: signing-key, mountPath: /keys, readOnly: true }
      volumes:
        - name: signing-key
          secret: { secretName: signing-key, defaultMode: 0440 }
