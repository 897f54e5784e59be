# Prometheus rules for targets whose job is "unitares". docs/runbook.md says what to do about each.
groups:
  - name: unitares
    rules:
      - alert: UnitaresNotScraped
        expr: absent(unitares_replica_ready{job="unitares"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No unitares replica is reporting metrics.
      - alert: UnitaresServiceDown
        expr: >-
          max by (service) (max_over_time(unitares_replica_ready{job="unitares"}[6h])) >= 0
          unless max by (service) (unitares_replica_ready{job="unitares"}) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} has no ready replica."
      - alert: UnitaresCallsFailing
        expr: >-
          sum(rate(unitares_tool_calls_total{job="unitares", result="fault"}[5m]))
          / sum(rate(unitares_tool_calls_total{job="unitares"}[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: More than 1% of tool calls end in an outage or a fault.
      - alert: UnitaresConsumerLag
        expr: max by (service) (unitares_consumer_lag_commits{job="unitares"}) > 1000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} is {{ $value }} commits behind the log."
      - alert: UnitaresProjectionLag
        expr: max by (service, projection) (unitares_projection_lag_commits{job="unitares"}) > 5000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The {{ $labels.projection }} projection is {{ $value }} commits behind the log."
      - alert: UnitaresSlowCommits
        expr: >-
          histogram_quantile(0.99, sum by (le) (rate(unitares_commit_seconds_bucket{job="unitares"}[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The slowest 1% of commits take over 250 ms.
      - alert: UnitaresLogFilling
        expr: sum(max by (partition) (unitares_log_bytes{job="unitares"})) > 68719476736
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "The log holds {{ $value | humanize1024 }}B and is nearing the storage limit."
      - alert: UnitaresLogReplicaBehind
        expr: max by (partition) (unitares_log_replicas_behind{job="unitares"}) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "A NATS server's copy of partition {{ $labels.partition }} is offline or behind."
      - alert: UnitaresAuditRefusing
        expr: max by (partition) (unitares_audit_refusing{job="unitares"}) > 0
        labels: { severity: critical }
        annotations:
          summary: "Partition {{ $labels.partition }} no longer matches its signed checkpoint."
      - alert: UnitaresAuditUnsigned
        expr: max by (partition) (unitares_audit_unsigned_seconds{job="unitares"}) > 300
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Partition {{ $labels.partition }} has writes that no checkpoint covers yet."
      # A counter first appears at 1, which increase() alone would miss.
      - alert: UnitaresAlarm
        expr: >-
          sum by (kind) (
            increase(unitares_alarms_total{job="unitares"}[15m]) > 0
            or (unitares_alarms_total{job="unitares"} unless unitares_alarms_total{job="unitares"} offset 15m)
          )
        labels: { severity: critical }
        annotations:
          summary: "unitares raised the alarm {{ $labels.kind }}."
