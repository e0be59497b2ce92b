# A Prometheus rule file. For the Prometheus Operator, make this the `spec` of a PrometheusRule.
groups:
  - name: drain-preflight
    rules:
      - alert: NodeCannotBeDrained
        expr: drain_preflight_node_verdict{verdict="blocked"} == 1
        # Two nightly checks in a row, so that a rollout in progress alerts nobody.
        for: 25h
        labels:
          severity: warning
        annotations:
          summary: A drain of {{ $labels.node }} would fail. Run drain-preflight for the cause and the fix.
      # Needs the component deploy/baseline. It ends with the next night's check.
      - alert: NewDrainBlocker
        expr: drain_preflight_since_baseline{change=~"new|worse"} > 0
        labels:
          severity: info
        annotations:
          summary: "{{ $value }} drain blockers or risks are {{ $labels.change }} since the last check. See the Job's log."
      - alert: DrainPreflightNotRunning
        expr: >-
          time() - drain_preflight_snapshot_timestamp_seconds > 49 * 3600
          or absent_over_time(drain_preflight_snapshot_timestamp_seconds[49h])
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: The nightly drain check has no recent result. See the Jobs in the namespace drain-preflight.
