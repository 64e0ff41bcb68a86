# For Compose's profile `monitoring`. Elsewhere, keep the rules and a job whose name starts with `ladders`.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: ladders
    static_configs:
      - targets: ["board:9464", "prize:9464", "web:9464"]
    # The one name resolves to every replica.
    dns_sd_configs:
      - { names: [game], type: A, port: 9464 }
