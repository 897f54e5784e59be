{{/* Takes the user's id. Together with the next, it meets the restricted pod security level. */}}
{{- define "unitares.podSecurity" -}}
automountServiceAccountToken: false
# Service links would set UNITARES_PORT to an address.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ . }}
  runAsGroup: {{ . }}
  fsGroup: {{ . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- end }}

{{- define "unitares.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{- define "unitares.pullSecrets" -}}
imagePullSecrets:
  {{- range .Values.image.pullSecrets }}
  - name: {{ . | quote }}
  {{- else }} []
  {{- end }}
{{- end }}

{{- define "unitares.image" -}}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{ include "unitares.containerSecurity" . }}
{{- end }}

{{/* Takes (list $ component). */}}
{{- define "unitares.spread" -}}
topologySpreadConstraints:
  {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
  - topologyKey: {{ . }}
    maxSkew: 1
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {{- include "unitares.selector" $ | nindent 8 }}
  {{- end }}
{{- end }}

{{/* Takes (list $ variable key). A pod gets only the keys that it names. */}}
{{- define "unitares.fromSecret" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef: { name: {{ include "unitares.secret" (first .) | quote }}, key: {{ last . }} }
{{- end }}

{{/* Takes (list $ user). */}}
{{- define "unitares.natsEnv" -}}
{{- $root := first . -}}
{{- $nats := $root.Values.nats -}}
- name: NATS_URL
  value: {{ ternary (include "unitares.natsServers" (list $root "tls" 4222)) $nats.url $nats.bundled | quote }}
- name: NATS_USER
  value: {{ last . }}
{{ include "unitares.fromSecret" (list $root "NATS_PASSWORD" (printf "NATS_PASSWORD_%s" (include "unitares.capitals" (last .)))) }}
{{- if or $nats.bundled $nats.caSecret }}
- name: NATS_CA_FILE
  value: /etc/unitares/trust/nats.crt
{{- end }}
{{- end }}

{{/* Takes (list $ user), where the user is a service or "admin". */}}
{{- define "unitares.databaseEnv" -}}
{{- $root := first . -}}
{{- $database := $root.Values.postgresql -}}
{{- $host := ternary (printf "%s-postgresql.%s.svc" (include "unitares.name" $root) $root.Release.Namespace) $database.host $database.bundled -}}
- name: DATABASE_URL
  value: "postgres://{{ $host }}:{{ $database.port }}/{{ $database.database }}?sslmode=verify-full{{ if or $database.bundled $database.caSecret }}&sslrootcert=/etc/unitares/trust/postgresql.crt{{ end }}"
- name: PGUSER
  value: {{ ternary $database.adminUser (printf "%s_%s" $database.database (last . | replace "-" "_")) (eq (last .) "admin") | quote }}
{{ include "unitares.fromSecret" (list $root "PGPASSWORD" (printf "DATABASE_PASSWORD_%s" (include "unitares.capitals" (last .)))) }}
{{- end }}

{{/* What every pod of ours mounts: scratch space, and the authorities behind the two servers. */}}
{{- define "unitares.mounts" -}}
- { name: scratch, mountPath: /tmp }
- { name: trust, mountPath: /etc/unitares/trust, readOnly: true }
{{- end }}

{{- define "unitares.volumes" -}}
- name: scratch
  emptyDir: {}
- name: trust
  projected:
    sources:
      {{- range $name, $server := pick .Values "nats" "postgresql" }}
      {{- with ternary (include "unitares.tlsSecret" $) $server.caSecret $server.bundled }}
      - secret:
          name: {{ . | quote }}
          items: [{ key: ca.crt, path: {{ $name }}.crt }]
      {{- end }}
      {{- end }}
{{- end }}

{{- define "unitares.backupVolume" -}}
- name: backups
  persistentVolumeClaim:
    claimName: {{ .Values.backup.existingClaim | default (printf "%s-backup" (include "unitares.name" .)) | quote }}
{{- end }}

{{/* Takes values that have storageGi and storageClass. */}}
{{- define "unitares.claim" -}}
accessModes: [ReadWriteOnce]
resources:
  requests: { storage: {{ int .storageGi }}Gi }
{{- with .storageClass }}
storageClassName: {{ . | quote }}
{{- end }}
{{- end }}
