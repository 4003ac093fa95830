# Put TELEGRAM_TOKEN=…, DISCORD_TOKEN=… or Slack's two tokens in a file named .env beside this one, then:
#
#   docker compose up -d
#
# Any other variable in docs/hosting.md may go in .env too, REDIS_URL included.
name: daymarch

services:
  daymarch:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    # The later file wins.
    env_file: [deploy/compose.env, .env]
    depends_on:
      redis:
        condition: service_healthy
    networks: [default, store]
    # For webhooks or metrics:
    # ports: ["127.0.0.1:8080:8080"]
    volumes:
      - backups:/data
    restart: unless-stopped
    stop_grace_period: 30s
    mem_limit: 256m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &rotated
      driver: local

  redis:
    image: redis:8-alpine
    # It needs no password, because only the bot shares its network.
    command: [redis-server, /etc/redis/daymarch.conf, --protected-mode, "no"]
    networks: [store]
    volumes:
      - ./deploy/redis.conf:/etc/redis/daymarch.conf:ro,z
      - campaigns:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      start_period: 5m
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

networks:
  store:
    internal: true

volumes:
  campaigns:
  backups:
