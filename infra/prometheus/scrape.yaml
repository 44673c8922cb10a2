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
      # The gateway serves its metrics on the port of the API.
      - source_labels: [__meta_kubernetes_pod_label_service, __meta_kubernetes_pod_container_port_name]
        regex: gateway;http|.+;metrics
        action: keep
      - { source_labels: [__meta_kubernetes_pod_label_service], target_label: service }
