{{- with .Values.backup }}
{{- if .enabled }}
{{- if not .existingClaim }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "unitares.metadata" (list $ "backup") | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec: {{- include "unitares.claim" . | nindent 2 }}
{{- end }}
---
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "unitares.metadata" (list $ "backup") | nindent 2 }}
spec:
  schedule: {{ .schedule | quote }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      template:
        metadata:
          labels: {{- include "unitares.labels" (list $ "backup") | nindent 12 }}
        spec:
          {{- include "unitares.podSecurity" 1000 | nindent 10 }}
          {{- include "unitares.pullSecrets" $ | nindent 10 }}
          restartPolicy: Never
          containers:
            - name: backup
              {{- include "unitares.image" $ | nindent 14 }}
              # The keys stay in the Secret, so whoever reads this volume cannot act as an agent.
              args: [backup, --out, /var/lib/unitares/backups, --keep, {{ .keep | quote }}, --no-keys, --json]
              env: {{- include "unitares.natsEnv" (list $ "backup") | nindent 16 }}
              resources:
                requests: { cpu: 250m, memory: 256Mi }
                limits: { memory: 1Gi }
              volumeMounts:
                {{- include "unitares.mounts" $ | nindent 16 }}
                - { name: backups, mountPath: /var/lib/unitares/backups }
          volumes:
            {{- include "unitares.volumes" $ | nindent 12 }}
            {{- include "unitares.backupVolume" $ | nindent 12 }}
{{- end }}
{{- end }}
