{{- with .Values.monitoring }}
{{- if .enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "unitares.metadata" (list $) | nindent 2 }}
  {{- with .labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "unitares.selector" (list $ "metrics") | nindent 6 }}
  jobLabel: app.kubernetes.io/name
  endpoints:
    - port: health
      interval: 15s
      # `service` names ours on every series, instead of the Kubernetes Service.
      honorLabels: true
      relabelings:
        - sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_component]
          targetLabel: service
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "unitares.metadata" (list $) | nindent 2 }}
  {{- with .labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  {{- /* The file's size limit is 80% of what the default volume may store. */}}
  {{- $.Files.Get "files/alerts.yaml" | replace "68719476736" (div (mul $.Values.nats.storageGi 1073741824 64) 100 | toString) | replace "job=\"unitares\"" (printf "job=\"unitares\", namespace=%q" $.Release.Namespace) | nindent 2 }}
{{- end }}
{{- if .dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "unitares.metadata" (list $ "grafana") | nindent 2 }}
    grafana_dashboard: "1"
data:
  unitares.json: {{ $.Files.Get "files/grafana-dashboard.json" | quote }}
{{- end }}
{{- end }}
