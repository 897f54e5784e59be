packages: [libs/*, services/*, deploy/local, examples, test]

# Every script installs first, so `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install

# Scripts run on the Node in package.json. Without this, an older one skips optional binaries that need it.
nodeVersion: 24.24.0

# Packages that the test helpers use are tested with those helpers. `check:imports` forbids real cycles.
ignoreWorkspaceCycles: true

allowBuilds:
  node: true
  esbuild: true
  protobufjs: false
  cpu-features: false
  ssh2: false

catalog:
  # The NATS packages move together: mixed versions bring two copies of nats-core.
  "@nats-io/jetstream": 3.4.0
  "@nats-io/obj": 3.4.0
  "@nats-io/transport-node": 3.4.0
  "@opentelemetry/api": 1.10.0
  "@types/pg": ^8.15.0
  fastify: 5.12.10
  jose: 6.3.1
  kysely: 0.29.10
  pg: 8.23.1
  zod: 4.6.7
