# The database is reachable only from the other services, so its default password guards little.
name: spider-race

services:
  server:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-8080}:8080"
    environment:
      SPIDER_RACE_DB: postgresql://spider@database/spider
      PGPASSWORD: ${POSTGRES_PASSWORD:-spider}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: spider
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-spider}
    volumes:
      - races:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since while it first sets itself up it answers on its Unix socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=spider"]
      interval: 2s
      retries: 30

volumes:
  races:
