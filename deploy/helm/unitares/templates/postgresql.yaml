{{- with .Values.postgresql }}
{{- if .bundled }}
{{- $component := list $ "postgresql" }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "unitares.metadata" $component | nindent 2 }}
data:
  pg_hba.conf: |
    local   all all     trust
    hostssl all all all scram-sha-256
---
apiVersion: v1
kind: Service
metadata: {{- include "unitares.metadata" $component | nindent 2 }}
spec:
  selector: {{- include "unitares.selector" $component | nindent 4 }}
  ports:
    - { name: postgresql, port: {{ .port }}, targetPort: postgresql }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "unitares.metadata" $component | nindent 2 }}
spec:
  replicas: 1
  serviceName: {{ include "unitares.name" $ }}-postgresql
  selector:
    matchLabels: {{- include "unitares.selector" $component | nindent 6 }}
  template:
    metadata:
      labels: {{- include "unitares.selector" $component | nindent 8 }}
    spec:
      {{- include "unitares.podSecurity" 999 | nindent 6 }}
      {{- include "unitares.pullSecrets" $ | nindent 6 }}
      containers:
        - name: postgresql
          image: {{ .image | quote }}
          {{- include "unitares.containerSecurity" $ | nindent 10 }}
          args:
            - --hba_file=/etc/unitares/config/pg_hba.conf
            - --password_encryption=scram-sha-256
            - --ssl=on
            - --ssl_cert_file=/etc/unitares/tls/postgresql.crt
            - --ssl_key_file=/etc/unitares/tls/postgresql.key
            - --max_connections=400
            - --shared_buffers=512MB
          env:
            - { name: PGDATA, value: /var/lib/postgresql/data/pgdata }
            - { name: POSTGRES_DB, value: {{ .database | quote }} }
            - { name: POSTGRES_USER, value: {{ .adminUser | quote }} }
            {{- include "unitares.fromSecret" (list $ "POSTGRES_PASSWORD" "DATABASE_PASSWORD_ADMIN") | nindent 12 }}
          ports:
            - { name: postgresql, containerPort: 5432 }
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username={{ .adminUser }}]
            timeoutSeconds: 5
          resources: {{ toJson .resources }}
          volumeMounts:
            - { name: config, mountPath: /etc/unitares/config, readOnly: true }
            - { name: tls, mountPath: /etc/unitares/tls, readOnly: true }
            - { name: data, mountPath: /var/lib/postgresql/data }
            - { name: sockets, mountPath: /var/run/postgresql }
            - { name: scratch, mountPath: /tmp }
            - { name: shared-memory, mountPath: /dev/shm }
      volumes:
        {{- include "unitares.serverVolumes" $component | nindent 8 }}
        - { name: sockets, emptyDir: {} }
        - { name: scratch, emptyDir: {} }
        - { name: shared-memory, emptyDir: { medium: Memory } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: {{- include "unitares.claim" . | nindent 8 }}
{{- end }}
{{- end }}
