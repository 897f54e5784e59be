{{- range concat (keys .Values.services | sortAlpha) (ternary (list "nats") (list) .Values.nats.bundled) }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "unitares.metadata" (list $ .) | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "unitares.selector" (list $ .) | nindent 6 }}
{{- end }}
