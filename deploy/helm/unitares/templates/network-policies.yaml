{{- /* Takes (list $ component...). */}}
{{- define "unitares.peers" -}}
- podSelector:
    matchLabels: {{- include "unitares.selector" (list (first .)) | nindent 6 }}
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: {{ rest . | toJson }} }
{{- end }}

{{- if .Values.networkPolicy.enabled }}
{{- $services := keys .Values.services | sortAlpha }}
{{- $natsClients := concat $services (list "migrate" "backup") }}
{{- $databaseClients := without $natsClients "check-in" "backup" }}
# Nothing in or out but DNS, unless a policy below allows it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "unitares.metadata" (list $) | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "unitares.selector" (list $) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
{{- range $client := $natsClients }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "unitares.metadata" (list $ $client) | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "unitares.selector" (list $ $client) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- if has $client $services }}
  ingress:
    - ports: [{ port: 9464 }]
      from: {{ toJson $.Values.networkPolicy.metricsFrom }}
    {{- if eq $client "check-in" }}
    - ports: [{ port: 8767 }]
      from: {{ toJson $.Values.networkPolicy.agentsFrom }}
    {{- end }}
  {{- end }}
  egress:
    {{- if $.Values.nats.bundled }}
    - ports: [{ port: 4222 }]
      to: {{- include "unitares.peers" (list $ "nats") | nindent 8 }}
    {{- else }}
    - ports:
        {{- range splitList "," $.Values.nats.url }}
        - port: {{ regexFind ":[0-9]+$" . | trimPrefix ":" | default "4222" }}
        {{- end }}
    {{- end }}
    {{- if and (has $client $databaseClients) $.Values.postgresql.bundled }}
    - ports: [{ port: 5432 }]
      to: {{- include "unitares.peers" (list $ "postgresql") | nindent 8 }}
    {{- else if has $client $databaseClients }}
    - ports: [{ port: {{ $.Values.postgresql.port }} }]
    {{- end }}
    {{- if and (eq $client "check-in") (include "unitares.credentials" $ | fromYaml).issuers }}
    # The issuers' keys, and the API server's.
    - ports: [{ port: 443 }, { port: 6443 }]
    {{- end }}
    {{- if has $client $services }}
    {{- range (include "unitares.settingsOf" (list $ $client) | fromYaml).egress }}
    - {{ toJson . }}
    {{- end }}
    {{- end }}
{{- end }}
{{- if .Values.nats.bundled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "unitares.metadata" (list $ "nats") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "unitares.selector" (list $ "nats") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ port: 4222 }]
      from: {{- include "unitares.peers" (prepend $natsClients $) | nindent 8 }}
    - ports: [{ port: 6222 }]
      from: {{- include "unitares.peers" (list $ "nats") | nindent 8 }}
  egress:
    - ports: [{ port: 6222 }]
      to: {{- include "unitares.peers" (list $ "nats") | nindent 8 }}
{{- end }}
{{- if .Values.postgresql.bundled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "unitares.metadata" (list $ "postgresql") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "unitares.selector" (list $ "postgresql") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 5432 }]
      from: {{- include "unitares.peers" (prepend $databaseClients $) | nindent 8 }}
{{- end }}
{{- end }}
