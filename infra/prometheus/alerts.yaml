groups:
  - name: cupel
    rules:
      - alert: CupelNotScraped
        expr: absent(cupel_workers)
        for: 5m
        labels: { severity: page }
        annotations:
          { summary: "No gateway is scraped, so no alert fires and nothing scales. A 403 means a wrong metrics token." }
      - alert: CupelStageDown
        expr: max by (stage) (cupel_workers) == 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: "No {{ $labels.stage }} is reachable, so scans get 503." }
      - alert: CupelCorpusGoingStale
        expr: min(cupel_corpus_age_seconds) > 6 * 3600 or absent(cupel_corpus_age_seconds)
        for: 15m
        labels: { severity: page }
        annotations:
          { summary: "No advisory sync has succeeded for hours; after a day, checks get 503. /v1/health says why." }
      - alert: CupelScansWaiting
        expr: max by (queue) (cupel_queue_oldest_seconds{queue=~"fetch|analyze|sign"}) > 5
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: "Single scans wait in {{ $labels.queue }}; at 15 s they are shed. Add workers." }
      - alert: CupelFailingRequests
        expr: sum(rate(cupel_request_seconds_count{status=~"5..",route!="ready"}[5m])) / sum(rate(cupel_request_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "More than one request in twenty ends in a 5xx." }
      - alert: CupelGateFailing
        expr: sum(rate(cupel_gate_request_seconds_count{status="503"}[5m])) / sum(rate(cupel_gate_request_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: page }
        annotations:
          { summary: "The gate answers 503, so installs fail. Look at its policy, the corpus and the upstream." }
