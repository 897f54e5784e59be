# Every service in its own container, on one machine:
#   deploy/compose/make-secrets.sh && docker compose -f deploy/compose/compose.yaml up --build
name: unitares

x-unitares: &unitares
  image: unitares:local
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-replica: &replica
  <<: *unitares
  restart: unless-stopped
  stop_grace_period: 75s
  depends_on:
    migrate: { condition: service_completed_successfully }
  healthcheck:
    test:
      [
        CMD,
        node,
        -e,
        "fetch('http://127.0.0.1:9464/health/ready').then((r) => process.exit(+!r.ok))",
      ]
    interval: 10s
    start_period: 30s

services:
  check-in:
    <<: *replica
    command: [serve, check-in]
    ports: ["127.0.0.1:8767:8767"]
    environment:
      NATS_URL: nats://check-in:${NATS_PASSWORD_CHECK_IN:?}@nats:4222
      UNITARES_ZONE: ${UNITARES_ZONE:-production}
      UNITARES_MCP_ALLOWED_HOSTS: check-in
      UNITARES_SIGNING_KEYS: ${UNITARES_SIGNING_KEYS:?}
      UNITARES_ANCHOR_KEY: ${UNITARES_ANCHOR_KEY:?}
      UNITARES_OPERATOR_TOKEN: ${UNITARES_OPERATOR_TOKEN:?}
      UNITARES_ENROLMENT_TOKEN: ${UNITARES_ENROLMENT_TOKEN:?}

  identity:
    <<: *replica
    command: [serve, identity]
    environment:
      NATS_URL: nats://identity:${NATS_PASSWORD_IDENTITY:?}@nats:4222
      DATABASE_URL: postgres://unitares_identity:${DATABASE_PASSWORD_IDENTITY:?}@postgresql:5432/unitares
      UNITARES_CERTIFICATE_KEYS: ${UNITARES_CERTIFICATE_KEYS:?}

  state-estimation:
    <<: *replica
    command: [serve, state-estimation]
    environment:
      NATS_URL: nats://state-estimation:${NATS_PASSWORD_STATE_ESTIMATION:?}@nats:4222
      DATABASE_URL: postgres://unitares_state_estimation:${DATABASE_PASSWORD_STATE_ESTIMATION:?}@postgresql:5432/unitares

  calibration:
    <<: *replica
    command: [serve, calibration]
    environment:
      NATS_URL: nats://calibration:${NATS_PASSWORD_CALIBRATION:?}@nats:4222
      DATABASE_URL: postgres://unitares_calibration:${DATABASE_PASSWORD_CALIBRATION:?}@postgresql:5432/unitares

  policy:
    <<: *replica
    command: [serve, policy]
    environment:
      NATS_URL: nats://policy:${NATS_PASSWORD_POLICY:?}@nats:4222
      DATABASE_URL: postgres://unitares_policy:${DATABASE_PASSWORD_POLICY:?}@postgresql:5432/unitares
      UNITARES_GATE_PROFILE: ${UNITARES_GATE_PROFILE:-}

  dialectic-review:
    <<: *replica
    command: [serve, dialectic-review]
    environment:
      NATS_URL: nats://dialectic-review:${NATS_PASSWORD_DIALECTIC_REVIEW:?}@nats:4222
      DATABASE_URL: postgres://unitares_dialectic_review:${DATABASE_PASSWORD_DIALECTIC_REVIEW:?}@postgresql:5432/unitares

  knowledge:
    <<: *replica
    command: [serve, knowledge]
    environment:
      NATS_URL: nats://knowledge:${NATS_PASSWORD_KNOWLEDGE:?}@nats:4222
      DATABASE_URL: postgres://unitares_knowledge:${DATABASE_PASSWORD_KNOWLEDGE:?}@postgresql:5432/unitares

  leases:
    <<: *replica
    command: [serve, leases]
    environment:
      NATS_URL: nats://leases:${NATS_PASSWORD_LEASES:?}@nats:4222
      DATABASE_URL: postgres://unitares_leases:${DATABASE_PASSWORD_LEASES:?}@postgresql:5432/unitares

  audit:
    <<: *replica
    command: [serve, audit]
    volumes: ["checkpoints:/var/lib/unitares/checkpoints"]
    environment:
      NATS_URL: nats://audit:${NATS_PASSWORD_AUDIT:?}@nats:4222
      DATABASE_URL: postgres://unitares_audit:${DATABASE_PASSWORD_AUDIT:?}@postgresql:5432/unitares
      UNITARES_AUDIT_KEYS: ${UNITARES_AUDIT_KEYS:?}
      UNITARES_AUDIT_DIR: /var/lib/unitares/checkpoints

  migrate:
    <<: *unitares
    build: { context: ../.., dockerfile: deploy/Dockerfile }
    command: [migrate, --wait, "300"]
    depends_on: [nats, postgresql]
    environment:
      NATS_URL: nats://admin:${NATS_PASSWORD_ADMIN:?}@nats:4222
      DATABASE_URL: postgres://postgres:${DATABASE_PASSWORD_ADMIN:?}@postgresql:5432/unitares
      UNITARES_PARTITIONS: ${UNITARES_PARTITIONS:-2}
      DATABASE_PASSWORD_IDENTITY: ${DATABASE_PASSWORD_IDENTITY:?}
      DATABASE_PASSWORD_STATE_ESTIMATION: ${DATABASE_PASSWORD_STATE_ESTIMATION:?}
      DATABASE_PASSWORD_CALIBRATION: ${DATABASE_PASSWORD_CALIBRATION:?}
      DATABASE_PASSWORD_POLICY: ${DATABASE_PASSWORD_POLICY:?}
      DATABASE_PASSWORD_DIALECTIC_REVIEW: ${DATABASE_PASSWORD_DIALECTIC_REVIEW:?}
      DATABASE_PASSWORD_KNOWLEDGE: ${DATABASE_PASSWORD_KNOWLEDGE:?}
      DATABASE_PASSWORD_LEASES: ${DATABASE_PASSWORD_LEASES:?}
      DATABASE_PASSWORD_AUDIT: ${DATABASE_PASSWORD_AUDIT:?}

  nats:
    image: nats:2.15.1-alpine
    command: [nats-server, --config, /etc/unitares/nats-server.conf]
    restart: unless-stopped
    volumes:
      - ./nats-server.conf:/etc/unitares/nats-server.conf:ro
      - ../helm/unitares/files/accounts.conf:/etc/unitares/accounts.conf:ro
      - log:/data
    environment:
      NATS_PASSWORD_ADMIN: ${NATS_PASSWORD_ADMIN:?}
      NATS_PASSWORD_BACKUP: ${NATS_PASSWORD_BACKUP:?}
      NATS_PASSWORD_CHECK_IN: ${NATS_PASSWORD_CHECK_IN:?}
      NATS_PASSWORD_IDENTITY: ${NATS_PASSWORD_IDENTITY:?}
      NATS_PASSWORD_STATE_ESTIMATION: ${NATS_PASSWORD_STATE_ESTIMATION:?}
      NATS_PASSWORD_CALIBRATION: ${NATS_PASSWORD_CALIBRATION:?}
      NATS_PASSWORD_POLICY: ${NATS_PASSWORD_POLICY:?}
      NATS_PASSWORD_DIALECTIC_REVIEW: ${NATS_PASSWORD_DIALECTIC_REVIEW:?}
      NATS_PASSWORD_KNOWLEDGE: ${NATS_PASSWORD_KNOWLEDGE:?}
      NATS_PASSWORD_LEASES: ${NATS_PASSWORD_LEASES:?}
      NATS_PASSWORD_AUDIT: ${NATS_PASSWORD_AUDIT:?}

  postgresql:
    image: pgvector/pgvector:pg17
    command: [--max_connections=200]
    restart: unless-stopped
    shm_size: 256m
    volumes: ["database:/var/lib/postgresql/data"]
    environment:
      POSTGRES_DB: unitares
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD_ADMIN:?}

volumes:
  log:
  database:
  checkpoints:
