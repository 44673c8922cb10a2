# For your Prometheus's configuration. It needs the Secret `metrics` mounted at this path, and leave to list the pods.
scrape_configs:
  - job_name: cupel
    scrape_interval: 15s
    authorization:
      credentials_file: /etc/prometheus/secrets/metrics/token
    kubernetes_sd_configs:
      - role: pod
        namespaces: { names: [cupel] }
    relabel_configs:
      # The gateway and the gate serve their metrics on their own ports.
      - source_labels: [__meta_kubernetes_pod_label_service, __meta_kubernetes_pod_container_port_name]
        regex: gateway;http|gate;http|.+;metrics
        action: keep
      - { source_labels: [__meta_kubernetes_pod_label_service], target_label: service }
