# docker compose up -d                   one server, on port 8000
# docker compose --profile scale up -d   three servers behind nginx, on port 8080
name: ionwake

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  environment:
    IONWAKE_REDIS_URL: redis://redis:6379
    IONWAKE_TRUSTED_PROXY: 172.30.77.2
    IONWAKE_WORKERS: ${IONWAKE_WORKERS:-1}
    IONWAKE_CREATE_PASSWORD: ${IONWAKE_CREATE_PASSWORD:-}
  depends_on:
    redis: { condition: service_healthy }

services:
  redis:
    image: redis:8.8
    restart: unless-stopped
    # Not a service of its own: when the machine starts again, Docker restarts only this container.
    entrypoint: [sh, -c, 'sh /repair_log.sh redis-check-aof && exec docker-entrypoint.sh "$$@"', sh]
    configs: [{ source: repair-log, target: /repair_log.sh }]
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction, --save, ""]
    volumes: [tables:/data]
    healthcheck:
      # With -e, an error such as LOADING fails the check.
      test: [CMD, redis-cli, -e, dbsize]
      interval: 2s
      start_period: 60s

  server:
    <<: *server
    ports: ["8000:8000"]

  server-2:
    <<: *server
    profiles: [scale]

  server-3:
    <<: *server
    profiles: [scale]

  proxy:
    image: nginx:stable-alpine
    profiles: [scale]
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: [./deploy/proxy.conf:/etc/nginx/conf.d/default.conf:ro]
    networks:
      default: { ipv4_address: 172.30.77.2 }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s
    depends_on:
      # nginx looks the names up once, so it starts again with them.
      server: { condition: service_healthy, restart: true }
      server-2: { condition: service_healthy, restart: true }
      server-3: { condition: service_healthy, restart: true }

networks:
  default:
    ipam:
      # The proxy's address lies outside the range that the others draw from.
      config: [{ subnet: 172.30.77.0/24, ip_range: 172.30.77.128/25, gateway: 172.30.77.1 }]

configs:
  repair-log: { file: ./server/ionwake_server/host/redis/repair_log.sh }

volumes:
  tables:
