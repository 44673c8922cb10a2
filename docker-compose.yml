# infra/make-env.sh > .env && docker compose up --build --detach --scale analyzer=4
# A setting without a value is taken from .env or the shell. See docs/operations.md.
name: cupel

# Only `admin` builds the image: several builds under one name fail.
x-cupel: &cupel
  image: cupel
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes:
    - &certificates ${NODE_EXTRA_CA_CERTS:-/dev/null}:/certificates.pem:ro

x-service: &service
  <<: *cupel
  restart: unless-stopped
  stop_grace_period: 70s
  depends_on:
    roles: { condition: service_completed_successfully }

x-everyone: &everyone
  CUPEL_LOG_LEVEL:
  CUPEL_METRICS_TOKEN: ${CUPEL_METRICS_TOKEN:-${METRICS_SECRET:?run infra/make-env.sh}}
  NODE_EXTRA_CA_CERTS: ${NODE_EXTRA_CA_CERTS:+/certificates.pem}

x-worker: &worker
  <<: *everyone
  CUPEL_METRICS_PORT: "9464"

x-proxy: &proxy
  HTTPS_PROXY:
  HTTP_PROXY:
  NO_PROXY:

x-redis: &redis-url redis://:${REDIS_SECRET:?run infra/make-env.sh}@redis:6379

services:
  gateway:
    <<: *service
    command: [service, gateway]
    ports: ["${CUPEL_PUBLISH:-127.0.0.1:8787}:8787"]
    networks: [queue, database, outside]
    environment:
      <<: [*everyone, *proxy]
      DATABASE_URL: postgres://cupel_gateway:${GATEWAY_SECRET:?}@postgres:5432/cupel
      REDIS_URL: *redis-url
      CUPEL_BASE_URL: ${CUPEL_BASE_URL:-http://127.0.0.1:8787}
      CUPEL_AUDIT_KEEP_DAYS:
      CUPEL_BLOB_BUDGET_MB:
      CUPEL_CACHE_MAX_MB:
      CUPEL_CONTACT:
      CUPEL_CORPUS_MAX_AGE_SECONDS:
      CUPEL_EGRESS_ALLOW:
      CUPEL_GATE_URL: ${CUPEL_GATE_URL:-http://127.0.0.1:8788}
      CUPEL_MAX_QUEUE:
      CUPEL_MCP_ORIGINS:
      CUPEL_RATE_LIMIT_FACTOR:
      CUPEL_REPORT_KEEP_DAYS:
      CUPEL_TRIALS:
      CUPEL_TRUST_PROXY:
      CUPEL_X402_PAY_TO:
      CUPEL_X402_NETWORK:
      CUPEL_X402_FACILITATOR_URL:
      CUPEL_X402_RPC_URL:
      CUPEL_CDP_KEY_ID:
      CUPEL_CDP_KEY_SECRET:
      CUPEL_STRIPE_API_URL:
      CUPEL_STRIPE_SECRET_KEY:
      CUPEL_STRIPE_WEBHOOK_SECRET:

  gate:
    <<: *service
    command: [service, gate]
    ports: ["${CUPEL_PUBLISH_GATE:-127.0.0.1:8788}:8788"]
    networks: [queue, database, outside]
    mem_limit: 1536m
    # The policy's folder is mounted, since a mounted file would not follow an editor that replaces it.
    volumes: [*certificates, /data, "${GATE_POLICY_FOLDER:-./infra/kubernetes/gate-policy}:/policy:ro"]
    environment:
      <<: [*everyone, *proxy]
      DATABASE_URL: postgres://cupel_gate:${GATE_SECRET:?add one to .env}@postgres:5432/cupel
      REDIS_URL: *redis-url
      CUPEL_DATA_DIR: /data
      CUPEL_GATE_POLICY: /policy/cupel.yaml
      CUPEL_BASE_URL: ${CUPEL_BASE_URL:-http://127.0.0.1:8787}
      CUPEL_CORPUS_MAX_AGE_SECONDS:
      CUPEL_EGRESS_ALLOW:
      CUPEL_GATE_CACHE_MB:
      CUPEL_GATE_KEEP_DAYS:
      CUPEL_GATE_URL:
      CUPEL_GATE_WAIT_SECONDS:
      CUPEL_MAX_QUEUE:
      CUPEL_NPM_REGISTRY:
      CUPEL_NPM_TOKEN:
      CUPEL_PYPI_URL:
      CUPEL_RATE_LIMIT_FACTOR:
      CUPEL_REPORT_KEEP_DAYS:

  fetcher:
    <<: *service
    command: [service, fetcher]
    networks: [queue, outside]
    mem_limit: 1536m
    environment:
      <<: [*worker, *proxy]
      REDIS_URL: *redis-url
      CUPEL_BLOB_BUDGET_MB:
      CUPEL_EGRESS_ALLOW:
      CUPEL_NPM_REGISTRY:
      CUPEL_NPM_TOKEN:
      CUPEL_PYPI_URL:
      CUPEL_GITHUB_API_URL:
      CUPEL_GITHUB_TOKEN:
      CUPEL_CLAWHUB_URL:

  analyzer:
    <<: *service
    command: [service, analyzer]
    networks: [queue, database]
    mem_limit: 8g
    environment:
      <<: *worker
      DATABASE_URL: postgres://cupel_analyzer:${ANALYZER_SECRET:?}@postgres:5432/cupel
      REDIS_URL: *redis-url
      CUPEL_BLOB_BUDGET_MB:
      CUPEL_CORPUS_MAX_AGE_SECONDS:

  signer:
    <<: *service
    entrypoint: [sh, -c]
    command: ['test -f "$$CUPEL_SIGNING_KEY" || cupel signing-key rotate; exec cupel service signer']
    networks: [queue, database]
    volumes: [*certificates, "signing-key:/keys"]
    environment:
      <<: *worker
      DATABASE_URL: postgres://cupel_signer:${SIGNER_SECRET:?}@postgres:5432/cupel
      REDIS_URL: *redis-url
      CUPEL_SIGNING_KEY: /keys/signing.key

  advisory-sync:
    <<: *service
    command: [service, advisory-sync]
    networks: [database, outside]
    environment:
      <<: [*worker, *proxy]
      DATABASE_URL: postgres://cupel_sync:${SYNC_SECRET:?}@postgres:5432/cupel
      CUPEL_OSV_URL:
      CUPEL_SYNC_SECONDS:
      CUPEL_SYNC_ACCEPT_LOSS:
      CUPEL_CORPUS_MAX_AGE_SECONDS:

  # Migrates at start. Also for operator commands: docker compose run --rm admin keys create --unmetered
  admin:
    <<: *cupel
    build: { context: ., dockerfile: infra/Dockerfile }
    command: [migrate]
    networks: [database]
    environment:
      DATABASE_URL: postgres://cupel:${OWNER_SECRET:?}@postgres:5432/cupel
    depends_on:
      postgres: { condition: service_healthy }

  roles:
    image: postgres:17
    networks: [database]
    volumes: ["./infra/postgres/roles.sql:/roles.sql:ro"]
    environment:
      PGPASSWORD: ${OWNER_SECRET:?}
    command:
      - psql
      - postgres://cupel@postgres/cupel
      - --set=ON_ERROR_STOP=1
      - --file=/roles.sql
      - --command=alter role cupel_gateway password '${GATEWAY_SECRET}'
      - --command=alter role cupel_gate password '${GATE_SECRET}'
      - --command=alter role cupel_analyzer password '${ANALYZER_SECRET}'
      - --command=alter role cupel_signer password '${SIGNER_SECRET}'
      - --command=alter role cupel_sync password '${SYNC_SECRET}'
    depends_on:
      admin: { condition: service_completed_successfully }

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    networks: [database]
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: cupel
      POSTGRES_PASSWORD: ${OWNER_SECRET:?}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cupel]
      interval: 2s
      retries: 30

  redis:
    image: redis:8
    restart: unless-stopped
    command: redis-server --requirepass ${REDIS_SECRET} --save "" --maxmemory ${REDIS_MEMORY:-1gb} --maxmemory-policy noeviction
    networks: [queue]

networks:
  queue: { internal: true }
  database: { internal: true }
  outside:

volumes:
  postgres:
  signing-key:
