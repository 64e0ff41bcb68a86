# Prometheus rules for Ladders. docs/monitoring.md lists them, and alerts.test.yml shows each at work.
groups:
  - name: ladders-services
    rules:
      - alert: LaddersReplicaDown
        expr: up{job=~"ladders.*"} == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} doesn't answer for its metrics."
          description: Check that it runs, and that LADDERS_METRICS_PORT is the port that is scraped.

      # Service discovery forgets a replica that has gone, and then `up` says nothing.
      - alert: LaddersServiceMissing
        expr: |
          absent(ladders_calls_total{service="ladders.game.v1.GameService"})
            or absent(ladders_calls_total{service="ladders.prize.v1.PrizeService"})
            or absent(ladders_calls_total{service="ladders.board.v1.BoardService"})
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "No replica serves {{ $labels.service }}."
          description: Start one. Its log says why it ended.

      - alert: LaddersRedisDown
        expr: ladders_redis_up == 0
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} on {{ $labels.instance }} can't write to Redis."
          description: Redis is away, full, read-only or short of replicas. The service's log says which.

      - alert: LaddersInternalErrors
        expr: sum by (service, method) (increase(ladders_calls_total{outcome="INTERNAL"}[10m])) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.method }} has failed with INTERNAL."
          description: That is a bug or a damaged game. Look for lines of the level error, and run `ladders audit`.

      # The ratio is for each method, since the calls by which services poll each other would hide the rest.
      - alert: LaddersCallsUnavailable
        expr: |
          sum by (service, method) (rate(ladders_calls_total{outcome="UNAVAILABLE"}[2m]))
            / sum by (service, method) (rate(ladders_calls_total[2m])) > 0.05
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls of {{ $labels.method }} are UNAVAILABLE."
          description: A replica is overloaded, or Redis or another service is away.

  - name: ladders-games
    rules:
      - alert: LaddersJoinsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(ladders_call_seconds_bucket{method="JoinGame"}[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The slowest 1% of joins take over 0.25 s.
          description: Look at the replicas' CPU, and at Redis's.

      - alert: LaddersTimersLate
        expr: histogram_quantile(0.99, sum by (le) (rate(ladders_timer_lateness_seconds_bucket[5m]))) > 3
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Evictions come over 3 s late.
          description: game-service or Redis is overloaded.

      - alert: LaddersJobsLost
        expr: sum(rate(ladders_swept_alarms_total[5m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The sweep keeps finding timers overdue.
          description: That is normal only after a restart. Look for warnings about a queue in game-service's log.

      - alert: LaddersEvictionsJumped
        expr: |
          sum(increase(ladders_evictions_total[5m])) > 20
            and sum(rate(ladders_evictions_total[5m])) > 5 * sum(rate(ladders_evictions_total[1h] offset 5m))
            and sum(rate(ladders_moves_total[5m])) < sum(rate(ladders_moves_total[1h] offset 5m))
        labels: { severity: warning }
        annotations:
          summary: Five times as many players are evicted as in the hour before, while moves have fallen.
          description: Players may be cut off although the services are well. Check the gateway and what is in front of it.

      - alert: LaddersStoreNearlyFull
        expr: max(ladders_stored_games) / min(ladders_stored_games_limit) > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Redis holds {{ $value | humanizePercentage }} of the games that it may."
          description: Raise LADDERS_MAX_STORED_GAMES, or keep games for less long.

  - name: ladders-money
    rules:
      # A busy server nearly always has some game that is about to be paid, so the count alone says little.
      - alert: LaddersGamesUnpaid
        expr: max(ladders_oldest_unpaid_game_seconds) > 60
        labels: { severity: critical }
        annotations:
          summary: "A finished game has been owed its prizes for {{ $value | humanizeDuration }}."
          description: prize-service is away, or has refused it. Run `ladders audit`.

      - alert: LaddersWebhookBehind
        expr: max(ladders_webhook_oldest_undelivered_seconds) > 900
        labels: { severity: warning }
        annotations:
          summary: "A ledger entry has waited {{ $value | humanizeDuration }} for the webhook."
          description: Run `ladders webhooks`, which shows what the receiver answered.

      - alert: LaddersCampaignBudgetLow
        expr: |
          max by (campaign) (ladders_campaign_paid_cents / ladders_campaign_budget_cents) > 0.9
            and on (campaign) ladders_campaign_state{state="open"} == 1
        labels: { severity: warning }
        annotations:
          summary: "Campaign {{ $labels.campaign }} has paid {{ $value | humanizePercentage }} of its budget."
          description: "`ladders campaign report` says how long the rest lasts, and `ladders campaign update` raises it."

      # It clears after an hour, since a campaign may stay spent for good.
      - alert: LaddersCampaignSpent
        expr: |
          max by (campaign) (ladders_campaign_state{state="spent"}) == 1
            and on (campaign) max_over_time(ladders_campaign_state{state="open"}[1h]) == 1
        labels: { severity: warning }
        annotations:
          summary: "Campaign {{ $labels.campaign }} has paid out its budget, and takes no more players."
          description: To go on, raise the budget with `ladders campaign update`.
