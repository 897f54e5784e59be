{{/* Short enough that every name made from it fits Kubernetes' limits. */}}
{{- define "unitares.name" -}}
{{- ternary .Release.Name (printf "%s-unitares" .Release.Name) (contains "unitares" .Release.Name) | trunc 36 | trimSuffix "-" -}}
{{- end }}

{{- define "unitares.secret" -}}
{{- .Values.existingSecret | default (include "unitares.name" .) -}}
{{- end }}

{{- define "unitares.tlsSecret" -}}
{{- .Values.tls.existingSecret | default (printf "%s-tls" (include "unitares.name" .)) -}}
{{- end }}

{{/* A service's name as it appears in a variable's. */}}
{{- define "unitares.capitals" -}}
{{- . | upper | replace "-" "_" -}}
{{- end }}

{{/* Takes (list $ component). Without a component, it selects the whole release. */}}
{{- define "unitares.selector" -}}
app.kubernetes.io/name: unitares
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
{{- range rest . }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end }}

{{- define "unitares.labels" -}}
{{ include "unitares.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{/* Takes (list $ component), and names the object after the component. */}}
{{- define "unitares.metadata" -}}
name: {{ prepend (rest .) (include "unitares.name" (first .)) | join "-" }}
namespace: {{ (first .).Release.Namespace | quote }}
labels: {{- include "unitares.labels" . | nindent 2 }}
{{- end }}

{{/* Takes (list $ scheme port), and lists the bundled NATS servers. */}}
{{- define "unitares.natsServers" -}}
{{- $root := first . -}}
{{- $name := printf "%s-nats" (include "unitares.name" $root) -}}
{{- range $node := until 3 -}}
{{- if $node }},{{ end }}{{ index $ 1 }}://{{ $name }}-{{ $node }}.{{ $name }}.{{ $root.Release.Namespace }}.svc:{{ index $ 2 }}
{{- end -}}
{{- end }}

{{/* Takes (list $ service), and gives its settings as YAML. */}}
{{- define "unitares.settingsOf" -}}
{{- $values := (first .).Values -}}
{{- $settings := deepCopy $values.serviceDefaults -}}
{{- $own := get $values.services (last .) -}}
{{- range $key, $value := $own }}{{ $_ := set $settings $key $value }}{{ end -}}
{{- $env := deepCopy ($values.serviceDefaults.env | default dict) -}}
{{- range $key, $value := $own.env }}{{ $_ := set $env $key $value }}{{ end -}}
{{- set $settings "env" $env | toYaml -}}
{{- end }}
