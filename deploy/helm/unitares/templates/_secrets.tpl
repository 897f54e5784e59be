{{/* The keys and tokens that each service holds, beyond its two passwords. */}}
{{- define "unitares.keysByService" -}}
check-in:
  - UNITARES_SIGNING_KEYS
  - UNITARES_ANCHOR_KEY
  - UNITARES_OPERATOR_TOKEN
  - UNITARES_ENROLMENT_TOKEN
identity:
  - UNITARES_CERTIFICATE_KEYS
audit:
  - UNITARES_AUDIT_KEYS
{{- end }}

{{- define "unitares.natsPasswords" -}}
{{- range concat (list "admin" "backup") (keys .Values.services | sortAlpha) }} NATS_PASSWORD_{{ include "unitares.capitals" . }}{{ end -}}
{{- end }}

{{- define "unitares.rolePasswords" -}}
{{- range omit .Values.services "check-in" | keys | sortAlpha }} DATABASE_PASSWORD_{{ include "unitares.capitals" . }}{{ end -}}
{{- end }}

{{- define "unitares.credentials" -}}
{{- $file := deepCopy .Values.credentials -}}
{{- with .Values.serviceAccountTokens -}}
{{- if .enabled -}}
{{- $issuer := dict "name" "kubernetes" "url" .issuer "audience" .audience "jwks_url" "https://kubernetes.default.svc/openid/v1/jwks" "jwks_token_file" "/etc/unitares/kubernetes/token" -}}
{{- $_ := set $file "issuers" (append ($file.issuers | default list) $issuer) -}}
{{- end -}}
{{- end -}}
{{- toYaml $file -}}
{{- end }}
