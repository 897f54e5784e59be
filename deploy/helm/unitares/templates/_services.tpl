{{/* Takes (list $ service), and gives its plain variables. Those in the values come last and win. */}}
{{- define "unitares.variablesOf" -}}
{{- $root := first . -}}
{{- $values := $root.Values -}}
{{- $name := include "unitares.name" $root -}}
UNITARES_HOST: 0.0.0.0
UNITARES_HEALTH_PORT: "9464"
{{- if eq (last .) "check-in" }}
{{- $inNamespace := printf "%s.%s" $name $root.Release.Namespace }}
{{- $hosts := list $name $inNamespace (printf "%s.svc" $inNamespace) (printf "%s.svc.cluster.local" $inNamespace) $values.ingress.host }}
UNITARES_PORT: "8767"
UNITARES_ZONE: {{ $values.zone }}
UNITARES_MCP_ALLOWED_HOSTS: {{ compact $hosts | join "," | quote }}
UNITARES_CREDENTIALS_FILE: /etc/unitares/settings/credentials.yaml
{{- if $values.serviceAccountTokens.enabled }}
NODE_EXTRA_CA_CERTS: /etc/unitares/kubernetes/ca.crt
{{- end }}
{{- else if and (eq (last .) "policy") $values.policy }}
UNITARES_POLICY_FILE: /etc/unitares/settings/policy.yaml
{{- else if eq (last .) "audit" }}
UNITARES_AUDIT_DIR: /var/lib/unitares/checkpoints
{{- end }}
{{- end }}

{{- define "unitares.envOf" -}}
{{- $root := first . -}}
{{- $variables := include "unitares.variablesOf" . | fromYaml -}}
{{- range $name, $value := (include "unitares.settingsOf" . | fromYaml).env }}{{ $_ := set $variables $name $value }}{{ end -}}
{{ include "unitares.natsEnv" . }}
{{- if ne (last .) "check-in" }}
{{ include "unitares.databaseEnv" . }}
{{- end }}
{{- range get (include "unitares.keysByService" . | fromYaml) (last .) | default list }}
{{- if not (hasKey $variables .) }}
{{ include "unitares.fromSecret" (list $root . .) }}
{{- end }}
{{- end }}
{{- range $name, $value := $variables }}
- name: {{ $name | quote }}
  {{- if kindIs "map" $value }}
  valueFrom: {{ toJson $value }}
  {{- else }}
  {{- /* As JSON, a large number keeps its digits instead of becoming 1e+06. */}}
  value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
  {{- end }}
{{- end }}
{{- end }}
