# promtool test rules alerts.test.yml
# A series has a value a minute. `5+2x3` is 5 7 9 11, and `5x3` is 5 5 5 5.
rule_files: [alerts.yml]

tests:
  - name: a service that has no replica is named
    interval: 1m
    input_series:
      - { series: 'ladders_calls_total{service="ladders.game.v1.GameService"}', values: 0x10 }
      - { series: 'ladders_calls_total{service="ladders.board.v1.BoardService"}', values: 0x10 }
      - { series: 'ladders_calls_total{service="ladders.prize.v1.PrizeService"}', values: 0 0 0 stale }
    alert_rule_test:
      - { alertname: LaddersServiceMissing, eval_time: 3m, exp_alerts: [] }
      - alertname: LaddersServiceMissing
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical, service: ladders.prize.v1.PrizeService }
            exp_annotations:
              summary: No replica serves ladders.prize.v1.PrizeService.
              description: Start one. Its log says why it ended.

  - name: a replica is down for longer than a restart, and other jobs are none of ours
    interval: 1m
    input_series:
      - { series: 'up{job="ladders", instance="a"}', values: 1 0 0 0 }
      - { series: 'up{job="ladders", instance="b"}', values: 1 1 0 0 }
      - { series: 'up{job="shop", instance="c"}', values: 0x3 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="LaddersReplicaDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: Redis is away for longer than a failover
    interval: 1m
    input_series:
      - { series: 'ladders_redis_up{instance="a"}', values: 1 0 0 1 }
      - { series: 'ladders_redis_up{instance="b"}', values: 1 1 0 1 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="LaddersRedisDown", alertstate="firing"})
        eval_time: 2m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]
      - expr: count by (instance) (ALERTS{alertname="LaddersRedisDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: []

  - name: a single INTERNAL counts, and a refusal doesn't
    interval: 1m
    input_series:
      - { series: 'ladders_calls_total{method="Roll", outcome="INTERNAL"}', values: 0 0 1x15 }
      - { series: 'ladders_calls_total{method="JoinGame", outcome="GAME_FULL"}', values: 0+9x15 }
    promql_expr_test:
      - expr: count by (method) (ALERTS{alertname="LaddersInternalErrors", alertstate="firing"})
        eval_time: 2m
        exp_samples: [{ labels: '{method="Roll"}', value: 1 }]
      - expr: count by (method) (ALERTS{alertname="LaddersInternalErrors", alertstate="firing"})
        eval_time: 13m
        exp_samples: []

  - name: a tenth of a method's calls are UNAVAILABLE, but not a hundredth
    interval: 1m
    input_series:
      - { series: 'ladders_calls_total{method="CreateGame", outcome="UNAVAILABLE"}', values: 0+1x5 }
      - { series: 'ladders_calls_total{method="CreateGame", outcome="OK"}', values: 0+9x5 }
      - { series: 'ladders_calls_total{method="Roll", outcome="UNAVAILABLE"}', values: 0+10x5 }
      - { series: 'ladders_calls_total{method="Roll", outcome="OK"}', values: 0+990x5 }
    promql_expr_test:
      - expr: count by (method) (ALERTS{alertname="LaddersCallsUnavailable", alertstate="firing"})
        eval_time: 2m
        exp_samples: []
      - expr: count by (method) (ALERTS{alertname="LaddersCallsUnavailable", alertstate="firing"})
        eval_time: 5m
        exp_samples: [{ labels: '{method="CreateGame"}', value: 1 }]

  - name: joins turn slow, while rolls may always wait
    interval: 1m
    input_series:
      - { series: 'ladders_call_seconds_bucket{method="JoinGame", le="0.25"}', values: 0+100x14 1490+90x20 }
      - { series: 'ladders_call_seconds_bucket{method="JoinGame", le="1"}', values: 0+100x35 }
      - { series: 'ladders_call_seconds_bucket{method="JoinGame", le="+Inf"}', values: 0+100x35 }
      - { series: 'ladders_call_seconds_bucket{method="Roll", le="0.25"}', values: 0x35 }
      - { series: 'ladders_call_seconds_bucket{method="Roll", le="1"}', values: 0+100x35 }
      - { series: 'ladders_call_seconds_bucket{method="Roll", le="+Inf"}', values: 0+100x35 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="LaddersJoinsSlow", alertstate="firing"})
        eval_time: 14m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersJoinsSlow", alertstate="firing"})
        eval_time: 30m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: evictions turn late
    interval: 1m
    input_series:
      - { series: 'ladders_timer_lateness_seconds_bucket{le="3"}', values: 0+10x14 145+5x20 }
      - { series: 'ladders_timer_lateness_seconds_bucket{le="10"}', values: 0+10x35 }
      - { series: 'ladders_timer_lateness_seconds_bucket{le="+Inf"}', values: 0+10x35 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="LaddersTimersLate", alertstate="firing"})
        eval_time: 14m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersTimersLate", alertstate="firing"})
        eval_time: 30m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: the sweep finds timers after a restart, and later all the time
    interval: 1m
    input_series:
      - { series: ladders_swept_alarms_total, values: 0 500x19 501+1x20 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="LaddersJobsLost", alertstate="firing"})
        eval_time: 20m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersJobsLost", alertstate="firing"})
        eval_time: 40m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: evictions jump in a rush, and then while moves fall
    interval: 1m
    input_series:
      - { series: ladders_evictions_total, values: 0+1x69 89+20x4 170+1x69 259+20x4 }
      - { series: ladders_moves_total, values: 0+100x69 8900+2000x4 17000+100x69 23910+10x4 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="LaddersEvictionsJumped", alertstate="firing"})
        eval_time: 74m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersEvictionsJumped", alertstate="firing"})
        eval_time: 140m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersEvictionsJumped", alertstate="firing"})
        eval_time: 149m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: the store fills, which every replica reports
    interval: 1m
    input_series:
      - { series: 'ladders_stored_games{instance="a"}', values: 80x9 81x9 }
      - { series: 'ladders_stored_games{instance="b"}', values: 80x9 81x9 }
      - { series: 'ladders_stored_games_limit{instance="a"}', values: 100x19 }
      - { series: 'ladders_stored_games_limit{instance="b"}', values: 100x19 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="LaddersStoreNearlyFull", alertstate="firing"})
        eval_time: 9m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersStoreNearlyFull", alertstate="firing"})
        eval_time: 16m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: games are paid within seconds, and then one isn't
    interval: 1m
    input_series:
      - { series: ladders_oldest_unpaid_game_seconds, values: 2 1 3 63 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="LaddersGamesUnpaid", alertstate="firing"})
        eval_time: 2m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersGamesUnpaid", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: the webhook falls behind
    interval: 1m
    input_series:
      - { series: ladders_webhook_oldest_undelivered_seconds, values: 0+60x16 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="LaddersWebhookBehind", alertstate="firing"})
        eval_time: 15m
        exp_samples: []
      - expr: count(ALERTS{alertname="LaddersWebhookBehind", alertstate="firing"})
        eval_time: 16m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: an open campaign runs low, and is told once for all replicas
    interval: 1m
    input_series:
      - { series: 'ladders_campaign_budget_cents{campaign="spring", instance="a"}', values: 100x1 }
      - { series: 'ladders_campaign_paid_cents{campaign="spring", instance="a"}', values: 90 91 }
      - { series: 'ladders_campaign_budget_cents{campaign="spring", instance="b"}', values: 100x1 }
      - { series: 'ladders_campaign_paid_cents{campaign="spring", instance="b"}', values: 90 91 }
      - { series: 'ladders_campaign_state{campaign="spring", state="open"}', values: 1x1 }
      - { series: 'ladders_campaign_budget_cents{campaign="paused"}', values: 100x1 }
      - { series: 'ladders_campaign_paid_cents{campaign="paused"}', values: 95x1 }
      - { series: 'ladders_campaign_state{campaign="paused", state="open"}', values: 0x1 }
    promql_expr_test:
      - expr: count by (campaign) (ALERTS{alertname="LaddersCampaignBudgetLow", alertstate="firing"})
        eval_time: 0m
        exp_samples: []
      - expr: count by (campaign) (ALERTS{alertname="LaddersCampaignBudgetLow", alertstate="firing"})
        eval_time: 1m
        exp_samples: [{ labels: '{campaign="spring"}', value: 1 }]

  - name: a campaign is spent, which is news for an hour
    interval: 1m
    input_series:
      - { series: 'ladders_campaign_state{campaign="spring", state="open"}', values: 1 1 0x70 }
      - { series: 'ladders_campaign_state{campaign="spring", state="spent"}', values: 0 0 1x70 }
    promql_expr_test:
      - expr: count by (campaign) (ALERTS{alertname="LaddersCampaignSpent", alertstate="firing"})
        eval_time: 1m
        exp_samples: []
      - expr: count by (campaign) (ALERTS{alertname="LaddersCampaignSpent", alertstate="firing"})
        eval_time: 2m
        exp_samples: [{ labels: '{campaign="spring"}', value: 1 }]
      - expr: count by (campaign) (ALERTS{alertname="LaddersCampaignSpent", alertstate="firing"})
        eval_time: 63m
        exp_samples: []
