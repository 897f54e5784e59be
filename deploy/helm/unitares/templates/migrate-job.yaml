# Not a hook: the servers must be there before it, and services are ready only after it.
# A Job cannot be changed, so each release gets a new one.
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "unitares.name" . }}-migrate-{{ list .Release.Revision .Chart.Version .Values | toJson | sha256sum | trunc 8 }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "unitares.labels" (list $ "migrate") | nindent 4 }}
spec:
  backoffLimit: 3
  template:
    metadata:
      labels: {{- include "unitares.labels" (list $ "migrate") | nindent 8 }}
    spec:
      {{- include "unitares.podSecurity" 1000 | nindent 6 }}
      {{- include "unitares.pullSecrets" . | nindent 6 }}
      restartPolicy: OnFailure
      {{- with .Values.backup.restore }}
      initContainers:
        - name: restore
          {{- include "unitares.image" $ | nindent 10 }}
          args: [restore, /var/lib/unitares/backups{{ if ne . "newest" }}/{{ . }}{{ end }}, --no-keys]
          env: {{- include "unitares.natsEnv" (list $ "admin") | nindent 12 }}
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            {{- include "unitares.mounts" $ | nindent 12 }}
            - { name: backups, mountPath: /var/lib/unitares/backups, readOnly: true }
      {{- end }}
      containers:
        - name: migrate
          {{- include "unitares.image" . | nindent 10 }}
          args: [migrate, --wait, "600"]
          env:
            - { name: UNITARES_PARTITIONS, value: {{ .Values.partitions | quote }} }
            - { name: UNITARES_LOG_REPLICAS, value: "3" }
            {{- include "unitares.natsEnv" (list $ "admin") | nindent 12 }}
            {{- include "unitares.databaseEnv" (list $ "admin") | nindent 12 }}
            {{- range include "unitares.rolePasswords" . | trim | splitList " " }}
            {{- include "unitares.fromSecret" (list $ . .) | nindent 12 }}
            {{- end }}
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { memory: 512Mi }
          volumeMounts: {{- include "unitares.mounts" . | nindent 12 }}
      volumes:
        {{- include "unitares.volumes" . | nindent 8 }}
        {{- if .Values.backup.restore }}
        {{- include "unitares.backupVolume" . | nindent 8 }}
        {{- end }}
