{{- range $service := keys .Values.services | sortAlpha }}
{{- $component := list $ $service }}
{{- $settings := include "unitares.settingsOf" $component | fromYaml }}
{{- $isFrontDoor := eq $service "check-in" }}
{{- $readsCluster := and $isFrontDoor $.Values.serviceAccountTokens.enabled }}
{{- $file := get (dict "check-in" (include "unitares.credentials" $) "policy" $.Values.policy) $service }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "unitares.metadata" $component | nindent 2 }}
spec:
  {{- if not (and $isFrontDoor $.Values.autoscaling.enabled) }}
  replicas: {{ $settings.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  minReadySeconds: 5
  selector:
    matchLabels: {{- include "unitares.selector" $component | nindent 6 }}
  template:
    metadata:
      labels: {{- include "unitares.labels" $component | nindent 8 }}
      annotations: {{- merge (dict "checksum/settings" (sha256sum $file)) ($settings.podAnnotations | default dict) | toYaml | nindent 8 }}
    spec:
      {{- include "unitares.podSecurity" 1000 | nindent 6 }}
      {{- include "unitares.pullSecrets" $ | nindent 6 }}
      {{- include "unitares.spread" $component | nindent 6 }}
      # Check-in drains for 5 s, and gives the calls in flight 60 more.
      terminationGracePeriodSeconds: 75
      nodeSelector: {{ toJson $settings.nodeSelector }}
      tolerations: {{ toJson $settings.tolerations }}
      containers:
        - name: {{ $service }}
          {{- include "unitares.image" $ | nindent 10 }}
          args: [serve, {{ $service }}]
          env: {{- include "unitares.envOf" $component | nindent 12 }}
          ports:
            - { name: health, containerPort: 9464 }
            {{- if $isFrontDoor }}
            - { name: http, containerPort: 8767 }
            {{- end }}
          startupProbe:
            httpGet: { path: /health, port: health }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /health, port: health }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /health/ready, port: health }
            periodSeconds: 2
            timeoutSeconds: 2
          resources: {{ toJson $settings.resources }}
          volumeMounts:
            {{- include "unitares.mounts" $ | nindent 12 }}
            {{- if $file }}
            - { name: settings, mountPath: /etc/unitares/settings, readOnly: true }
            {{- end }}
            {{- if $readsCluster }}
            - { name: kubernetes, mountPath: /etc/unitares/kubernetes, readOnly: true }
            {{- end }}
            {{- if eq $service "audit" }}
            - { name: checkpoints, mountPath: /var/lib/unitares/checkpoints }
            {{- end }}
      volumes:
        {{- include "unitares.volumes" $ | nindent 8 }}
        {{- if $file }}
        - name: settings
          configMap: { name: {{ include "unitares.name" $ }}-settings }
        {{- end }}
        {{- if $readsCluster }}
        # Any service account may read the keys that sign tokens. This one is granted nothing else.
        - name: kubernetes
          projected:
            sources:
              - serviceAccountToken: { path: token }
              - configMap: { name: kube-root-ca.crt }
        {{- end }}
        {{- if eq $service "audit" }}
        - name: checkpoints
          {{- with $.Values.audit.existingClaim }}
          persistentVolumeClaim: { claimName: {{ . | quote }} }
          {{- else }}
          emptyDir: {}
          {{- end }}
        {{- end }}
      serviceAccountName: {{ include "unitares.name" $ }}
{{- end }}
