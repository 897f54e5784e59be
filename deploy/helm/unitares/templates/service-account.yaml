apiVersion: v1
kind: ServiceAccount
metadata: {{- include "unitares.metadata" (list $) | nindent 2 }}
automountServiceAccountToken: false
