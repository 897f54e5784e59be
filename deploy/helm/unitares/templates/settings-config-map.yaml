apiVersion: v1
kind: ConfigMap
metadata: {{- include "unitares.metadata" (list $ "settings") | nindent 2 }}
data:
  credentials.yaml: {{ include "unitares.credentials" . | quote }}
  policy.yaml: {{ .Values.policy | quote }}
