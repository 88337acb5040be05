# Put ASSAY_ADMIN_KEY, POSTGRES_PASSWORD and your providers' keys in .env, then: docker compose up --build
# For more workers: docker compose up --scale worker=4
name: assay

x-assay: &assay
  build: .
  init: true
  restart: unless-stopped
  # Carries OPENAI_API_KEY, ASSAY_SECRET_* and the like to the server and to every worker.
  env_file: [{ path: .env, required: false }]
  environment:
    ASSAY_HOST: 0.0.0.0
    ASSAY_PORT: "8000"
    ASSAY_DATABASE_URL: postgres://assay:${POSTGRES_PASSWORD}@postgres:5432/assay
    ASSAY_ADMIN_KEY: ${ASSAY_ADMIN_KEY:?set it in .env, for example to the output of openssl rand -hex 32}
  depends_on:
    postgres: { condition: service_healthy }

services:
  postgres:
    image: postgres:18
    command: ["postgres", "-c", "max_connections=200", "-c", "shared_buffers=256MB"]
    restart: unless-stopped
    shm_size: 512mb
    environment:
      POSTGRES_USER: assay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env to letters and digits, such as the output of openssl rand -hex 32}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that the image runs while it creates the database listens only on its socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=assay"]
      interval: 2s
      retries: 30

  server:
    <<: *assay
    command: ["serve", "--no-worker"]
    ports:
      # Only this machine, and so a TLS proxy on it, can reach the server.
      - 127.0.0.1:8000:8000
    healthcheck:
      test:
        [
          "CMD",
          "node",
          "--eval",
          "fetch('http://127.0.0.1:8000/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))",
        ]
      interval: 10s

  worker:
    <<: *assay
    command: ["worker"]
    stop_grace_period: 30s

volumes:
  postgres:
