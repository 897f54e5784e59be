{{- if .Values.nats.bundled }}
{{- $component := list $ "nats" }}
{{- $config := dict "nats-server.conf" (include "unitares.natsConfig" .) "accounts.conf" (.Files.Get "files/accounts.conf") }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "unitares.metadata" $component | nindent 2 }}
data: {{- toYaml $config | nindent 2 }}
---
apiVersion: v1
kind: Service
metadata: {{- include "unitares.metadata" $component | nindent 2 }}
spec:
  clusterIP: None
  # A server is not ready until it has found the others.
  publishNotReadyAddresses: true
  selector: {{- include "unitares.selector" $component | nindent 4 }}
  ports:
    - { name: client, port: 4222 }
    - { name: route, port: 6222 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "unitares.metadata" $component | nindent 2 }}
spec:
  replicas: 3
  serviceName: {{ include "unitares.name" . }}-nats
  podManagementPolicy: Parallel
  selector:
    matchLabels: {{- include "unitares.selector" $component | nindent 6 }}
  template:
    metadata:
      labels: {{- include "unitares.selector" $component | nindent 8 }}
      annotations:
        checksum/config: {{ toJson $config | sha256sum | quote }}
    spec:
      {{- include "unitares.podSecurity" 1000 | nindent 6 }}
      {{- include "unitares.pullSecrets" . | nindent 6 }}
      {{- include "unitares.spread" $component | nindent 6 }}
      terminationGracePeriodSeconds: 60
      containers:
        - name: nats
          image: {{ .Values.nats.image | quote }}
          {{- include "unitares.containerSecurity" . | nindent 10 }}
          command: [nats-server]
          args: [--config, /etc/unitares/config/nats-server.conf]
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            {{- range include "unitares.natsPasswords" . | trim | splitList " " }}
            {{- include "unitares.fromSecret" (list $ . .) | nindent 12 }}
            {{- end }}
          ports:
            - { name: client, containerPort: 4222 }
            - { name: route, containerPort: 6222 }
            - { name: monitor, containerPort: 8222 }
          # The full check passes once every stream has caught up, which paces a rolling restart.
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            timeoutSeconds: 5
            failureThreshold: 360
          readinessProbe:
            httpGet: { path: "/healthz?js-server-only=true", port: monitor }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Hands over its streams and sheds its clients before it goes.
            preStop:
              exec:
                command: [sh, -c, "kill -USR2 1; sleep 40"]
          resources: {{ toJson .Values.nats.resources }}
          volumeMounts:
            - { name: config, mountPath: /etc/unitares/config, readOnly: true }
            - { name: tls, mountPath: /etc/unitares/tls, readOnly: true }
            - { name: data, mountPath: /var/lib/nats }
      volumes: {{- include "unitares.serverVolumes" $component | nindent 8 }}
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: {{- include "unitares.claim" .Values.nats | nindent 8 }}
{{- end }}
