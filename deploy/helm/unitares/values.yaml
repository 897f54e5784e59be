image:
  # Build it from deploy/Dockerfile and push it where your nodes can pull it.
  repository: unitares
  # The chart's appVersion when empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The zone of agents that onboard with the generated enrolment token.
zone: production

# Fixed when the log is made. No service can use more replicas than this, except check-in.
partitions: 8

# Holds every password and key (docs/kubernetes.md lists them). When empty, the chart generates them
# at install and reads them back at each upgrade. Tools that only render templates cannot read them
# back, so with those this must be set, and so must tls.existingSecret.
existingSecret: ""

tls:
  # Certificates of the bundled servers: ca.crt, nats.crt, nats.key, postgresql.crt, postgresql.key.
  # When empty, the chart generates a set that lasts ten years.
  existingSecret: ""

# The credentials file (docs/security.md). It holds hashes and claims, and no token.
credentials:
  issuers: []
  enrolments: []
  operators: []

# Adds an issuer named "kubernetes" to the credentials, so that pods enrol with a projected token.
serviceAccountTokens:
  enabled: false
  # What `kubectl get --raw /.well-known/openid-configuration` gives as "issuer".
  issuer: https://kubernetes.default.svc.cluster.local
  audience: unitares

# The text of a policy file: `--set-file policy=policy.yaml`.
policy: ""

# Every service has these settings unless it gives its own under `services`.
serviceDefaults:
  replicas: 2
  resources:
    requests: { cpu: 250m, memory: 384Mi }
    limits: { memory: 2Gi }
  # Variables by name, merged with the service's own. A value is text, or a `valueFrom` source such
  # as {secretKeyRef: {name: judge, key: api-key}}.
  env: {}
  # Egress rules beyond DNS, NATS and PostgreSQL: for a model, a webhook or a trace collector.
  egress: []
  nodeSelector: {}
  tolerations: []
  podAnnotations: {}

services:
  check-in:
    resources:
      requests: { cpu: 500m, memory: 256Mi }
      limits: { memory: 1Gi }
  identity: {}
  state-estimation: {}
  calibration: {}
  policy: {}
  dialectic-review: {}
  knowledge: {}
  leases: {}
  audit: {}

# Scales check-in, which holds no state, by its CPU.
autoscaling:
  enabled: true
  minReplicas: 2
  maxReplicas: 10
  cpuPercent: 70

audit:
  # A ReadWriteMany claim for the latest signed checkpoints. Without one they last as long as a pod.
  existingClaim: ""

nats:
  # Three servers that fsync every write. Otherwise `url` names yours, which must be 2.15 or later
  # and load the accounts that `unitares nats-accounts` prints.
  bundled: true
  url: ""
  # A Secret whose ca.crt signed your servers' certificates, unless a public authority did.
  caSecret: ""
  image: nats:2.15.1-alpine
  # Each server's volume. JetStream refuses writes at 80% of it, so the disk never fills.
  storageGi: 100
  storageClass: ""
  resources:
    requests: { cpu: 500m, memory: 1Gi }
    limits: { memory: 4Gi }

postgresql:
  # One server. Verdicts do not need it, and all that it holds is rebuilt from the log.
  bundled: true
  host: ""
  port: 5432
  database: unitares
  # Makes the services' roles. Its password is DATABASE_PASSWORD_ADMIN in the Secret.
  adminUser: postgres
  # A Secret whose ca.crt signed your server's certificate, unless a public authority did.
  caSecret: ""
  image: pgvector/pgvector:pg17
  storageGi: 100
  storageClass: ""
  resources:
    requests: { cpu: 500m, memory: 1Gi }
    limits: { memory: 4Gi }

backup:
  enabled: true
  schedule: "17 2 * * *"
  keep: 7
  # For one upgrade only: "newest" or a backup's name, to put into an empty NATS (docs/runbook.md).
  restore: ""
  # When empty, the chart makes a claim, and leaves it behind when it is uninstalled.
  existingClaim: ""
  storageGi: 200
  storageClass: ""

ingress:
  enabled: false
  host: ""
  className: ""
  # Holds the host's certificate. Tokens travel in these requests, so there is no plain option.
  tlsSecret: ""
  # Traces come in bodies of up to 20 MiB, so raise the controller's limit here.
  annotations: {}

networkPolicy:
  enabled: true
  # Who may reach check-in, and who may read metrics, as NetworkPolicy peers. Empty means anyone.
  agentsFrom: []
  metricsFrom: []

monitoring:
  # A ServiceMonitor and a PrometheusRule. They need the Prometheus operator's resource types.
  enabled: false
  # What your Prometheus selects them by.
  labels: {}
  # A ConfigMap that Grafana's sidecar picks up.
  dashboard: false
