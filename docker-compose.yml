# echo "LADDERS_TOKEN_SECRET=$(openssl rand -hex 32)" >> .env
# docker compose up --build --wait                       one of each service
# docker compose --profile replicas up --build --wait    three game-service replicas
# docker compose --profile monitoring up --build --wait  with Prometheus and Grafana
#
# Any other LADDERS_ setting in .env reaches every service. See docs/operations.md.
# .env overrides compose-defaults.env, so leave a line out, rather than empty, to keep such a default. Of the services'
# settings, only LADDERS_TOKEN_SECRET and LADDERS_TRUSTED_PROXIES are also taken from your shell, which then wins.
#
# Compose itself reads these:
#   LADDERS_WEB_PORT, LADDERS_BOARD_PORT, LADDERS_GAME_PORT, LADDERS_PRIZE_PORT    published on 127.0.0.1 (7400 to 7403)
#   LADDERS_GAME_2_PORT, LADDERS_GAME_3_PORT          those of the extra replicas (7412, 7422)
#   LADDERS_PROMETHEUS_PORT, LADDERS_GRAFANA_PORT     those of the monitoring profile (9090, 3000)
#   LADDERS_SUBNET_PREFIX    the services' /24 (172.29.74); change it if it overlaps a network of yours
#   LADDERS_ENV_FILE         the services' settings (.env); set it in a file that you pass with --env-file
name: ladders

x-service: &service
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 25s
  env_file:
    - compose-defaults.env
    - path: ${LADDERS_ENV_FILE:-.env}
      required: false
  logging: &logging
    driver: local

x-health: &health
  interval: 5s
  timeout: 5s
  retries: 3
  start_period: 30s

# The gateway alone, not its subnet: callers of a published port come from that subnet too.
x-behind-gateway: &behind-gateway
  LADDERS_TRUSTED_PROXIES: ${LADDERS_SUBNET_PREFIX:-172.29.74}.10${LADDERS_TRUSTED_PROXIES:+,${LADDERS_TRUSTED_PROXIES:-}}

x-stateful: &stateful
  LADDERS_TOKEN_SECRET: ${LADDERS_TOKEN_SECRET:?put one in .env; `openssl rand -hex 32` makes one}

# The env file reaches every service, so each is denied the secrets that it doesn't use.
x-stateless: &stateless
  LADDERS_REDIS_URL: ""
  LADDERS_REDIS_SENTINEL_PASSWORD: ""
  LADDERS_TOKEN_SECRET: ""
  LADDERS_PREVIOUS_TOKEN_SECRET: ""

x-no-webhook: &no-webhook
  LADDERS_WEBHOOK_URL: ""
  LADDERS_WEBHOOK_SECRET: ""

x-game: &game
  <<: *service
  command: [serve, game, --host, 0.0.0.0]
  environment:
    <<: [*stateful, *behind-gateway, *no-webhook]
  healthcheck:
    <<: *health
    test: [CMD, ladders, health, game]
  depends_on:
    redis: { condition: service_healthy }
    board: { condition: service_healthy }
    prize: { condition: service_healthy }
  networks:
    storage:
    # The one name resolves to every replica, and the gateway takes them in turn.
    calls:
      aliases: [game]

x-monitor: &monitor
  profiles: [monitoring]
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *logging

services:
  redis:
    image: redis:8-alpine
    command:
      [
        redis-server,
        --appendonly,
        "yes",
        --appendfsync,
        always,
        --maxmemory-policy,
        noeviction,
        --protected-mode,
        "no",
      ]
    restart: unless-stopped
    logging: *logging
    healthcheck:
      <<: *health
      # This fails while Redis is still loading its data.
      test: [CMD, redis-cli, -e, dbsize]
      start_period: 5m
    volumes: ["redis-data:/data"]
    networks: [storage]

  board:
    <<: *service
    command: [serve, board, --host, 0.0.0.0]
    environment:
      <<: [*behind-gateway, *stateless, *no-webhook]
    healthcheck:
      <<: *health
      test: [CMD, ladders, health, board]
    ports: ["127.0.0.1:${LADDERS_BOARD_PORT:-7401}:7401"]
    networks: [calls]

  prize:
    <<: *service
    command: [serve, prize, --host, 0.0.0.0]
    environment:
      <<: [*stateful, *behind-gateway]
    healthcheck:
      <<: *health
      test: [CMD, ladders, health, prize]
    depends_on:
      redis: { condition: service_healthy }
    ports: ["127.0.0.1:${LADDERS_PRIZE_PORT:-7403}:7403"]
    networks: [calls, storage]

  game:
    <<: *game
    ports: ["127.0.0.1:${LADDERS_GAME_PORT:-7402}:7402"]

  # For more replicas, copy one of these with another port. --scale can't be used, since a port can be published only once.
  game-2:
    <<: *game
    profiles: [replicas]
    ports: ["127.0.0.1:${LADDERS_GAME_2_PORT:-7412}:7402"]

  game-3:
    <<: *game
    profiles: [replicas]
    ports: ["127.0.0.1:${LADDERS_GAME_3_PORT:-7422}:7402"]

  web:
    <<: *service
    command: [serve, web, --host, 0.0.0.0]
    environment:
      <<: [*stateless, *no-webhook]
    healthcheck:
      <<: *health
      test: [CMD, ladders, health, web]
    depends_on:
      game: { condition: service_healthy }
      game-2: { condition: service_healthy, required: false }
      game-3: { condition: service_healthy, required: false }
    ports: ["127.0.0.1:${LADDERS_WEB_PORT:-7400}:7400"]
    networks:
      calls:
        ipv4_address: ${LADDERS_SUBNET_PREFIX:-172.29.74}.10

  prometheus:
    <<: *monitor
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:${LADDERS_PROMETHEUS_PORT:-9090}:9090"]
    volumes:
      - ./monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus-data:/prometheus
    networks: [calls, monitoring]

  grafana:
    <<: *monitor
    image: grafana/grafana:12.1.0
    # Anybody on this host may look, and there is no account whose password could be left at its default.
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/ladders/dashboards/ladders.json
    ports: ["127.0.0.1:${LADDERS_GRAFANA_PORT:-3000}:3000"]
    volumes:
      - ./monitoring/grafana/datasource.yml:/etc/grafana/provisioning/datasources/ladders.yml:ro
      - ./monitoring/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/ladders.yml:ro
      - ./monitoring/dashboard.json:/etc/ladders/dashboards/ladders.json:ro
    networks: [monitoring]

networks:
  monitoring:
  calls:
    ipam:
      config:
        - subnet: ${LADDERS_SUBNET_PREFIX:-172.29.74}.0/24
          gateway: ${LADDERS_SUBNET_PREFIX:-172.29.74}.1
          # Other containers get the upper half, so that none can take the web gateway's address.
          ip_range: ${LADDERS_SUBNET_PREFIX:-172.29.74}.128/25
  storage:
    internal: true

volumes:
  redis-data:
  prometheus-data:
