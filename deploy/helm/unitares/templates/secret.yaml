{{- if not .Values.existingSecret }}
{{- if not (and .Values.nats.bundled .Values.postgresql.bundled) }}
{{- fail "External servers need existingSecret, which holds the passwords that they know" }}
{{- end }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (include "unitares.secret" .)).data | default dict }}
{{- $wanted := cat "DATABASE_PASSWORD_ADMIN" (include "unitares.natsPasswords" .) (include "unitares.rolePasswords" .) | splitList " " | compact }}
{{- range include "unitares.keysByService" . | fromYaml }}{{ $wanted = concat $wanted . }}{{ end }}
{{- range $wanted }}
{{- if not (hasKey $data .) }}
{{- /* NATS reads a password that starts with a digit as a number. */}}
{{- $_ := set $data . (printf "s%s" (randAlphaNum 43) | b64enc) }}
{{- end }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "unitares.metadata" (list $) | nindent 2 }}
  annotations:
    # The volumes outlive an uninstall, and are of little use without these.
    helm.sh/resource-policy: keep
data: {{- toYaml $data | nindent 2 }}
{{- end }}
