# From the top of the checkout: docker compose -f deploy/compose.yaml up --build --detach
name: rochambeau
services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    env_file: ../.env
    environment:
      METRICS_PORT: "9090"
    volumes:
      - data:/app/data
    logging:
      driver: local
volumes:
  data:
